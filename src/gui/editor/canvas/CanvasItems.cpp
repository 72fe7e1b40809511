#include "gui/editor/canvas/CanvasItems.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <cmath>

namespace kiln {
namespace {

CanvasField::Control controlFor(const FieldInfo& field)
{
    using enum CanvasField::Control;
    switch (field.type) {
    case Value::Type::Bool: return Switch;
    case Value::Type::Int:
    case Value::Type::Float:
    case Value::Type::Vec2: return Numbers;
    case Value::Type::Vec3:
    case Value::Type::Vec4: return field.hint == FieldHint::Color ? Color : Numbers;
    default: return !field.choices.empty() ? Choice : field.asset != AssetKind::None ? Asset : Text;
    }
}

} // namespace

CanvasField::CanvasField(const FieldInfo& field, Value value)
    : value(std::move(value))
    , control(controlFor(field))
    , choices(field.choices)
    , asset(field.asset)
    , min(field.min)
    , max(field.max)
    , slider(field.slider)
    , unit(field.unit)
{}

std::vector<double> CanvasField::numbers() const
{
    std::vector<double> parts;
    const auto ofVector = [&parts]<int Size>(const glm::vec<Size, float>& vector) {
        for (int i = 0; i < Size; ++i)
            parts.push_back(widen(vector[i]));
    };
    std::visit(Overloaded{ofVector, [&](const auto&) { parts.push_back(value.number().value_or(0)); }},
               value.variant());
    return parts;
}

Value CanvasField::withNumber(int part, double number) const
{
    const auto ofVector = [&]<int Size>(glm::vec<Size, float> vector) {
        vector[std::min(part, Size - 1)] = static_cast<float>(number);
        return Value(vector);
    };
    const auto ofWhole = [number](std::int64_t) { return Value(static_cast<std::int64_t>(std::llround(number))); };
    return std::visit(Overloaded{ofVector, ofWhole, [number](const auto&) { return Value(number); }}, value.variant());
}

glm::vec4 CanvasField::color() const
{
    if (const auto* rgb = value.getIf<glm::vec3>())
        return {*rgb, 1.0f};
    return value.get<glm::vec4>();
}

CanvasWire CanvasWire::between(const CanvasPort& one, const CanvasPort& other)
{
    return one.side == PortSide::Output ? CanvasWire{one, other} : CanvasWire{other, one};
}

} // namespace kiln
