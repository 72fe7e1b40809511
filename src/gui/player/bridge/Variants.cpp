#include "gui/player/bridge/Variants.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/world/World.h"

#include <QColor>
#include <QJSValue>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <glm/gtc/color_space.hpp>

namespace kiln {
namespace {

QColor colorOf(glm::vec4 linear)
{
    const glm::vec4 shown = glm::clamp(glm::convertLinearToSRGB(linear, 2.4f), 0.0f, 1.0f);
    return QColor::fromRgbF(shown.r, shown.g, shown.b, shown.a);
}

std::optional<glm::vec4> toVector(const QVariant& variant, int length, FieldHint hint)
{
    if (const auto color = variant.value<QColor>(); hint == FieldHint::Color && color.isValid())
        return glm::convertSRGBToLinear(glm::vec4(color.redF(), color.greenF(), color.blueF(), color.alphaF()), 2.4f);
    QVariantList parts = variant.toList();
    const auto take = [&parts](QVector4D vector, int count) {
        for (int index = 0; index < count; ++index)
            parts.append(vector[index]);
    };
    if (variant.type() == QVariant::PointF)
        take(QVector4D(variant.toPointF()), 2);
    else if (variant.type() == QVariant::Vector2D)
        take(variant.value<QVector2D>(), 2);
    else if (variant.type() == QVariant::Vector3D)
        take(variant.value<QVector3D>(), 3);
    else if (variant.type() == QVariant::Vector4D)
        take(variant.value<QVector4D>(), 4);
    glm::vec4 vector(0.0f);
    bool fits = parts.size() == length;
    for (int index = 0; fits && index < length; ++index) {
        vector[index] = parts[index].toFloat(&fits);
        fits = fits && std::isfinite(vector[index]);
    }
    return fits ? std::optional(vector) : std::nullopt;
}

std::optional<Value> converted(const QVariant& variant, Value::Type type, FieldHint hint)
{
    using Type = Value::Type;
    if (type == Type::Bool)
        return variant.toBool();
    if (type == Type::String)
        return variant.toString().toStdString();
    if (type == Type::Strings) {
        StringList texts;
        for (const QString& text : variant.toStringList())
            texts.push_back(text.toStdString());
        return texts;
    }
    if (type == Type::Vec2 || type == Type::Vec3 || type == Type::Vec4) {
        const auto vector = toVector(variant, type == Type::Vec2 ? 2 : type == Type::Vec3 ? 3 : 4, hint);
        if (!vector)
            return std::nullopt;
        return type == Type::Vec2   ? Value(glm::vec2(*vector))
               : type == Type::Vec3 ? Value(glm::vec3(*vector))
                                    : *vector;
    }
    bool isNumber = false;
    const double number = variant.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || (type == Type::Int && std::abs(number) > 9e18))
        return std::nullopt;
    return type == Type::Int ? Value(static_cast<std::int64_t>(number)) : Value(number);
}

} // namespace

QVariant toVariant(const Value& value, FieldHint hint)
{
    const bool isColor = hint == FieldHint::Color;
    return std::visit(
        Overloaded{
            [](bool flag) { return QVariant(flag); },
            [](std::int64_t whole) { return QVariant(static_cast<qlonglong>(whole)); },
            [](double real) { return QVariant(real); },
            [](const std::string& text) { return QVariant(QString::fromStdString(text)); },
            [](glm::vec2 v) { return QVariant(QVector2D(v.x, v.y)); },
            [&](glm::vec3 v) { return isColor ? QVariant(colorOf({v, 1.0f})) : QVariant(QVector3D(v.x, v.y, v.z)); },
            [&](glm::vec4 v) { return isColor ? QVariant(colorOf(v)) : QVariant(QVector4D(v.x, v.y, v.z, v.w)); },
            [](const StringList& texts) {
                QVariantList list;
                for (const std::string& text : texts)
                    list.append(QString::fromStdString(text));
                return QVariant(list);
            },
            [](const RawValue&) { return QVariant(); },
        },
        value.variant());
}

std::optional<Value> toPlainValue(const QVariant& variant)
{
    switch (variant.type()) {
    case QVariant::Bool: return variant.toBool();
    case QVariant::String: return variant.toString().toStdString();
    case QVariant::Int:
    case QVariant::LongLong: return static_cast<std::int64_t>(variant.toLongLong());
    case QVariant::Double: return converted(variant, Value::Type::Float, FieldHint::None);
    default: return std::nullopt;
    }
}

FieldKey keyNamed(const QString& name)
{
    const FieldKey field{name.section('.', 0, 0).toStdString(), name.section('.', 1).toStdString()};
    return ComponentRegistry::instance().find(field).field ? field : FieldKey::property(name.toStdString());
}

QVariant readVariant(Object object, FieldKey key)
{
    const std::optional<Value> value = object ? object.get(key) : std::nullopt;
    const FieldInfo* field = ComponentRegistry::instance().find(key).field;
    return value ? toVariant(*value, field ? field->hint : FieldHint::None) : QVariant();
}

Result<Value> valueToWrite(Object object, FieldKey key, const QVariant& variant)
{
    const auto [component, field] = ComponentRegistry::instance().find(key);
    const std::string name = key.isProperty() ? concat("'", key.field, "'") : key.text();
    const std::optional<Value> old = key.isProperty() ? object.get(key) : std::nullopt;
    if (!old && !(field && object.world().column(*component).has(object.slot()))) {
        StringList known;
        for (const Record values = object.snapshot(); const Record::Entry& entry : values.entries())
            known.push_back(entry.key.isProperty() ? entry.key.field.text() : entry.key.text());
        return Error{{},
                     concat(object.name().empty() ? "the game" : concat("'", object.name(), "'"), " has no ",
                            key.isProperty() ? "property " : "field ", name,
                            key.isProperty() ? didYouMean(key.field.text(), known) : "")};
    }

    const Value::Type type = field ? field->type : old->type();
    const QVariant plain =
        variant.userType() == qMetaTypeId<QJSValue>() ? variant.value<QJSValue>().toVariant() : variant;
    const std::optional<Value> value = converted(plain, type, field ? field->hint : FieldHint::None);
    if (!value) {
        const std::string_view needed = describe(type == Value::Type::Int ? Value::Type::Float : type);
        return Error{{}, concat(name, " needs ", needed, ", not '", plain.toString().toStdString(), "'")};
    }
    const Result<Value> coerced = field ? field->coerce(*value) : *value;
    return coerced ? coerced : Error{{}, concat(name, ' ', coerced.error().message)};
}

} // namespace kiln
