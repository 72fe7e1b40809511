#include "logic/brick/Param.h"

#include "core/base/Text.h"

#include <cmath>
#include <limits>

namespace kiln::logic {
namespace {

/// Leaves the wording to the field, which is slower than the checks here.
void refuse(const FieldInfo& field, const Operand& operand, Evaluation& evaluation)
{
    if (evaluation.failed())
        return;
    const std::optional<Value> value =
        std::holds_alternative<Object>(operand) ? Value("an object") : fieldValueOf(operand, evaluation);
    const Result<Value> coerced = value ? field.coerce(*value) : Error{};
    evaluation.fail(concat(field.name, ' ', coerced ? "cannot be " + describe(operand) : coerced.error().message));
}

bool isAllowed(const FieldInfo& field, double number, double largest = std::numeric_limits<float>::max())
{
    return number >= field.min.value_or(-largest) && number <= field.max.value_or(largest);
}

template <int Size>
void takeVector(const FieldInfo& field, const Operand& operand, Evaluation& evaluation, glm::vec<Size, float>& result)
{
    const auto* vector = std::get_if<Vector>(&operand);
    bool fits = vector && vector->size == Size;
    for (int i = 0; fits && i < Size; ++i)
        fits = isAllowed(field, vector->parts[i]);
    if (fits)
        result = vector->parts;
    else
        refuse(field, operand, evaluation);
}

template <class T> void takeExactly(const FieldInfo& field, const Operand& operand, Evaluation& evaluation, T& result)
{
    if (const T* value = std::get_if<T>(&operand))
        result = *value;
    else
        refuse(field, operand, evaluation);
}

} // namespace

void Formula::evaluate(Evaluation& evaluation, const Object& owner, bool& result) const
{
    takeExactly(*field, expression->evaluate(owner, evaluation), evaluation, result);
}

/// A decimal is rounded, since `seconds * 60` seldom comes out whole.
void Formula::evaluate(Evaluation& evaluation, const Object& owner, int& result) const
{
    const Operand operand = expression->evaluate(owner, evaluation);
    if (const auto number = numberOf(operand);
        number && isAllowed(*field, std::round(*number), std::numeric_limits<int>::max()))
        result = static_cast<int>(std::round(*number));
    else
        refuse(*field, operand, evaluation);
}

void Formula::evaluate(Evaluation& evaluation, const Object& owner, float& result) const
{
    const Operand operand = expression->evaluate(owner, evaluation);
    if (const auto number = numberOf(operand); number && isAllowed(*field, *number))
        result = static_cast<float>(*number);
    else
        refuse(*field, operand, evaluation);
}

void Formula::evaluate(Evaluation& evaluation, const Object& owner, glm::vec2& result) const
{
    takeVector(*field, expression->evaluate(owner, evaluation), evaluation, result);
}

void Formula::evaluate(Evaluation& evaluation, const Object& owner, glm::vec3& result) const
{
    takeVector(*field, expression->evaluate(owner, evaluation), evaluation, result);
}

void Formula::evaluate(Evaluation& evaluation, const Object& owner, std::string_view& result) const
{
    takeExactly(*field, expression->evaluate(owner, evaluation), evaluation, result);
}

void Formula::evaluate(Evaluation& evaluation, const Object& owner, Object& result) const
{
    takeExactly(*field, expression->evaluate(owner, evaluation), evaluation, result);
}

} // namespace kiln::logic
