#include "gui/player/hud/GameBridge.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/world/World.h"

#include <QQmlEngine>
#include <QQmlPropertyMap>

#include <algorithm>

namespace kiln {
namespace {

QVariant toVariant(const Value& value)
{
    return std::visit(Overloaded{
                          [](bool flag) { return QVariant(flag); },
                          [](std::int64_t whole) { return QVariant(static_cast<qlonglong>(whole)); },
                          [](double real) { return QVariant(real); },
                          [](const std::string& text) { return QVariant(QString::fromStdString(text)); },
                          [](const auto&) { return QVariant(); },
                      },
                      value.variant());
}

std::optional<Value> toValue(const QVariant& variant, Value::Type type)
{
    if (type == Value::Type::Bool)
        return variant.toBool();
    if (type == Value::Type::String)
        return variant.toString().toStdString();
    bool isNumber = false;
    const double number = variant.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || (type == Value::Type::Int && std::abs(number) > 9e18))
        return std::nullopt;
    return type == Value::Type::Int ? Value(static_cast<std::int64_t>(number)) : Value(number);
}

} // namespace

/// One object's properties, as bindable properties of a QObject.
class ObjectProperties : public QQmlPropertyMap {
public:
    ObjectProperties(const GameBridge::Outlet& outlet, QObject* parent) : QQmlPropertyMap(parent), m_outlet(&outlet) {}

    Object object;

    void update()
    {
        if (!object)
            return;
        World& world = object.world();
        for (const Name name : world.propertyNames()) {
            const QString key = QString::fromStdString(name.text());
            const Value* now = world.property(name).find(object.slot());
            // Names that this object lacks are listed too, so that a binding notices when it gains one.
            if (const QVariant shown = now ? toVariant(*now) : QVariant();
                !isReserved(key) && (!contains(key) || value(key) != shown))
                insert(key, shown);
        }
    }

protected:
    QVariant updateValue(const QString& key, const QVariant& input) override
    {
        const FieldKey property = FieldKey::property(key.toStdString());
        const std::optional<Value> old = object ? object.get(property) : std::nullopt;
        if (const std::optional<Value> written = old ? toValue(input, old->type()) : std::nullopt) {
            (*m_outlet)(Edit(SetField{object.id(), property, written}));
            return toVariant(*written);
        }
        if (object) {
            const std::string fault =
                old ? concat("'", property.field, "' needs a number, not '", input.toString().toStdString(), "'")
                    : concat("'", object.name(), "' has no property '", property.field, "'");
            qjsEngine(this)->throwError(QString::fromStdString(fault));
        }
        return value(key);
    }

private:
    /// QQmlPropertyMap refuses these, with a warning each time.
    static bool isReserved(const QString& key)
    {
        static const QStringList reserved{"keys", "valueChanged", "QObject", "destroyed", "deleteLater"};
        return reserved.contains(key);
    }

    const GameBridge::Outlet* m_outlet;
};

GameBridge::GameBridge(World& world, const Scene& scene, Outlet outlet)
    : m_world(&world)
    , m_scene(&scene)
    , m_outlet(std::move(outlet))
    , m_propertyCount(world.propertyNames().size())
{}

QObject* GameBridge::object(const QString& name)
{
    if (ObjectProperties* known = m_objects.value(name))
        return known;

    const Object found = m_world->findByName(name.toStdString());
    if (!found) {
        StringList names;
        for (const ObjectId id : m_scene->subtree({}))
            names.push_back(m_scene->find(id)->valueOf(FieldKey::bare("name"))->get<std::string>());
        // An object that the scene has and play has ended is no mistake.
        if (const std::string wanted = name.toStdString(); std::ranges::find(names, wanted) == names.end()) {
            qjsEngine(this)->throwError(
                QString::fromStdString(concat("there is no object called '", wanted, "'", didYouMean(wanted, names))));
            return nullptr;
        }
    }
    auto* properties = new ObjectProperties(m_outlet, this);
    QQmlEngine::setObjectOwnership(properties, QQmlEngine::CppOwnership);
    properties->object = found;
    properties->update();
    m_objects.insert(name, properties);
    return properties;
}

void GameBridge::send(const QString& subject, const QString& body)
{
    m_outlet(Message{subject.toStdString(), body.toStdString()});
}

bool GameBridge::update()
{
    const bool renamed = m_world->column<Identity>().changes().any(m_identityReader);
    // A copy, because a binding that runs now may ask for another object.
    const QHash<QString, ObjectProperties*> objects = m_objects;
    for (auto each = objects.begin(); each != objects.end(); ++each) {
        if (renamed && !each.value()->object)
            each.value()->object = m_world->findByName(each.key().toStdString());
        each.value()->update();
    }
    const std::size_t count = m_world->propertyNames().size();
    return std::exchange(m_propertyCount, count) != count;
}

} // namespace kiln
