#include "gui/editor/canvas/CanvasItems.h"

#include "gui/editor/widgets/fields/NumberParts.h"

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
    return partsOf(value);
}

Value CanvasField::withNumber(int part, double number) const
{
    return withPart(value, part, number);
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
