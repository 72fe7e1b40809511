#include "logic/time/Tweens.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/glsl/MaterialAccess.h"
#include "logic/expression/Operand.h"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace kiln::logic {
namespace {

double eased(Ease ease, double t)
{
    const double left = 1 - t;
    switch (ease) {
    case Ease::Linear: break;
    case Ease::Smooth: return t * t * (3 - 2 * t);
    case Ease::In: return t * t;
    case Ease::Out: return 1 - left * left;
    case Ease::Back: return 1 + left * left * (1.7 - 2.7 * left);
    case Ease::Bounce: return 1 - left * left * std::abs(std::cos(3.5 * glm::pi<double>() * t * t));
    }
    return t;
}

glm::dvec4 numbersOf(const Value& value)
{
    return std::visit(
        Overloaded{
            []<int Size>(const glm::vec<Size, float>& vector) { return glm::dvec4(Vector::of(vector).parts); },
            [&value](const auto&) { return glm::dvec4(value.number().value_or(0), 0, 0, 0); },
        },
        value.variant());
}

Value valueFrom(glm::dvec4 numbers, Value::Type type)
{
    switch (type) {
    case Value::Type::Int: return static_cast<std::int64_t>(std::llround(numbers.x));
    case Value::Type::Vec2: return glm::vec2(numbers);
    case Value::Type::Vec3: return glm::vec3(numbers);
    case Value::Type::Vec4: return glm::vec4(numbers);
    default: return numbers.x;
    }
}

std::optional<Value> readWhole(Object object, const FieldPath& path)
{
    if (!path.place.field)
        return path.key.isUniform() ? uniformOf(object, path.key.field) : object.get(path.key);
    const void* instance = object.world().column(*path.place.component).findErased(object.slot());
    return instance ? path.place.field->get(instance) : path.place.field->defaultValue;
}

void writeWhole(Object object, const FieldPath& path, const Value& value)
{
    if (const auto [component, field] = path.place; field)
        component->type->assign(object.world().column(*component).ensureErased(object.slot()), *field, &value);
    else
        object.set(path.key, value);
}

Value withNumber(const Value& whole, int axis, double number)
{
    glm::dvec4 numbers = numbersOf(whole);
    numbers[axis] = number;
    return valueFrom(numbers, whole.type());
}

/// A uniform has no type here but that of the value that it has, which may be any that fits its shader's.
Result<Value> uniformWith(const std::optional<Value>& present, Name name, const Value& value)
{
    if (present && present->type() == Value::Type::Vec4 && value.type() == Value::Type::Vec3)
        return Value(glm::vec4(value.get<glm::vec3>(), 1.0f));
    if (value.type() == Value::Type::Int)
        return Value(*value.number()); // Or it would change in whole steps.
    return Uniforms::check(name, value);
}

/// The whole value that results from giving `value` to the path.
Result<Value> wholeWith(const std::optional<Value>& present, const FieldPath& path, const Value& value)
{
    if (path.key.isUniform())
        return uniformWith(present, path.key.field, value);
    if (!path.place.field) {
        Evaluation evaluation;
        const Operand operand = operandOfField(value, evaluation);
        const auto converted = valueOf(operand, present ? std::optional(present->type()) : std::nullopt, evaluation);
        return converted ? Result<Value>(*converted) : Error{{}, evaluation.takeReason()};
    }
    if (path.axis && !value.number())
        return Error{{}, concat("one part of ", path.key.text(), " needs a number, not ", value.toml())};
    Result<Value> whole =
        path.place.field->coerce(path.axis ? withNumber(*present, *path.axis, *value.number()) : value);
    return whole ? std::move(whole) : Error{{}, concat(path.key.text(), ' ', whole.error().message)};
}

} // namespace

Result<Tweens::Ticket> Tweens::start(Object object, const FieldPath& path, const Plan& plan)
{
    const std::optional<Value> present = readWhole(object, path);
    const Result<Value> to = wholeWith(present, path, plan.to);
    const Result<Value> from = plan.from ? wholeWith(present, path, *plan.from) : Result<Value>(present.value_or(0));
    if (!to || !from)
        return (to ? from : to).error();
    if (plan.seconds > 0 && countNumbers(to->type()) == 0)
        return Error{
            {}, concat("only numbers can change gradually, and ", path.key.text(), " holds ", describe(to->type()))};

    for (auto [each, end] = m_tweens.equal_range(object.slot()); each != end;) {
        const bool isReplaced = each->second->object == object && each->second->path.overlaps(path);
        each = isReplaced ? m_tweens.erase(each) : std::next(each);
    }
    if (plan.seconds <= 0) {
        // Writing the same value again would wake whatever watches it. A default may still be new to the object.
        if (*to != object.get(path.key) || (path.place.field && path.place.component->type->assignedMask))
            writeWhole(object, path, *to);
        return Ticket();
    }
    if (path.place.field)
        object.world().column(*path.place.component).ensureErased(object.slot());
    const auto tween = std::allocate_shared<Tween>(Recycler<Tween>(), object, path, numbersOf(*from), numbersOf(*to),
                                                   *to, plan.seconds, plan.ease);
    m_tweens.emplace(object.slot(), tween);
    return Ticket(tween);
}

void Tweens::advance(float seconds)
{
    std::erase_if(m_tweens, [seconds](const auto& each) { return !step(*each.second, seconds); });
}

/// Returns whether there is more to do.
bool Tweens::step(Tween& tween, float seconds)
{
    const ComponentType* component = tween.path.place.component;
    if (!tween.object || (component && !tween.object.world().column(*component).has(tween.object.slot())))
        return false;
    if (tween.object.world().isAsleep(tween.object.slot()))
        return true;
    tween.elapsed += seconds;
    const bool isOver = tween.elapsed > tween.seconds - 1e-5;
    glm::dvec4 numbers =
        isOver ? tween.to : glm::mix(tween.from, tween.to, eased(tween.ease, tween.elapsed / tween.seconds));
    if (const FieldInfo* field = tween.path.place.field) // An ease may overshoot.
        numbers = glm::clamp(numbers, field->min.value_or(-1e38), field->max.value_or(1e38));

    if (const std::optional<int> axis = tween.path.axis) {
        const Value present = *readWhole(tween.object, tween.path);
        const Value whole = withNumber(tween.echo && tween.echo->second == present ? tween.echo->first : present, *axis,
                                       numbers[*axis]);
        writeWhole(tween.object, tween.path, whole);
        tween.echo = {whole, *readWhole(tween.object, tween.path)};
    } else {
        writeWhole(tween.object, tween.path, isOver ? tween.last : valueFrom(numbers, tween.last.type()));
    }
    return !isOver;
}

Tweens::Plan Tweens::planOf(const Tween& tween)
{
    if (const std::optional<int> axis = tween.path.axis)
        return {tween.from[*axis], tween.to[*axis], tween.seconds, tween.ease};
    return {valueFrom(tween.from, tween.last.type()), tween.last, tween.seconds, tween.ease};
}

} // namespace kiln::logic
