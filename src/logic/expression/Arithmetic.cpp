#include "logic/expression/Arithmetic.h"

#include "core/base/Text.h"

#include <cmath>
#include <compare>

namespace kiln::logic {
namespace {

/// Joining a text to itself on every tick would otherwise fill the memory within a second.
constexpr std::size_t maxTextBytes = 1 << 20;

bool divides(Operator op)
{
    return op == Operator::Divide || op == Operator::FloorDivide || op == Operator::Remainder;
}

bool powerOverflows(std::int64_t base, std::int64_t exponent, std::int64_t* result)
{
    *result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1 && __builtin_mul_overflow(*result, base, result))
            return true;
        if (exponent > 1 && __builtin_mul_overflow(base, base, &base))
            return true;
    }
    return false;
}

/// Empty on overflow. The divisor is not zero, and the exponent is not negative.
std::optional<std::int64_t> calculateWhole(Operator op, std::int64_t a, std::int64_t b)
{
    std::int64_t result = 0;
    bool overflows = false;
    if (op == Operator::Add) {
        overflows = __builtin_add_overflow(a, b, &result);
    } else if (op == Operator::Subtract) {
        overflows = __builtin_sub_overflow(a, b, &result);
    } else if (op == Operator::Multiply) {
        overflows = __builtin_mul_overflow(a, b, &result);
    } else if (op == Operator::Power) {
        overflows = powerOverflows(a, b, &result);
    } else if (b == -1) { // The processor traps on the lowest number divided by this.
        overflows = op == Operator::FloorDivide && __builtin_mul_overflow(a, b, &result);
    } else {
        const bool roundedUp = a % b != 0 && (a < 0) != (b < 0);
        result = op == Operator::FloorDivide ? a / b - (roundedUp ? 1 : 0) : a % b + (roundedUp ? b : 0);
    }
    return overflows ? std::nullopt : std::optional(result);
}

double flooredRemainder(double a, double b)
{
    const double remainder = std::fmod(a, b);
    return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

double calculateDecimal(Operator op, double a, double b)
{
    switch (op) {
    case Operator::Add: return a + b;
    case Operator::Subtract: return a - b;
    case Operator::Multiply: return a * b;
    case Operator::Divide: return a / b;
    case Operator::FloorDivide: return std::round((a - flooredRemainder(a, b)) / b);
    case Operator::Remainder: return flooredRemainder(a, b);
    default: return std::pow(a, b);
    }
}

/// Part by part. A number stands for a list of itself, when it scales one.
std::optional<Operand> calculateVectors(Operator op, const Operand& left, const Operand& right, Evaluation& evaluation)
{
    const Vector* any = std::get_if<Vector>(std::holds_alternative<Vector>(left) ? &left : &right);
    const bool scales = op == Operator::Multiply || op == Operator::Divide;
    if (!any || (!scales && op != Operator::Add && op != Operator::Subtract))
        return std::nullopt;
    const auto partsOf = [&](const Operand& side) -> std::optional<glm::vec4> {
        if (const auto* vector = std::get_if<Vector>(&side))
            return vector->size == any->size ? std::optional(vector->parts) : std::nullopt;
        return scales && numberOf(side) ? std::optional(glm::vec4(static_cast<float>(*numberOf(side)))) : std::nullopt;
    };
    const std::optional<glm::vec4> a = partsOf(left);
    const std::optional<glm::vec4> b = partsOf(right);
    if (!a || !b)
        return std::nullopt;

    Vector result{.size = any->size};
    for (int i = 0; i < result.size; ++i) {
        if (op == Operator::Divide && (*b)[i] == 0)
            return evaluation.fail("division by zero");
        result.parts[i] = static_cast<float>(calculateDecimal(op, (*a)[i], (*b)[i]));
        if (!std::isfinite(result.parts[i]))
            return evaluation.fail(concat("the result of '", spellingOf(op), "' is out of range"));
    }
    return result;
}

Operand calculateWithoutNumbers(Operator op, const Operand& left, const Operand& right, Evaluation& evaluation)
{
    if (evaluation.failed())
        return {};
    if (const std::optional<Operand> vector = calculateVectors(op, left, right, evaluation))
        return *vector;
    const bool hasText =
        std::holds_alternative<std::string_view>(left) || std::holds_alternative<std::string_view>(right);
    if (op != Operator::Add || !hasText)
        return evaluation.fail(
            concat("cannot use '", spellingOf(op), "' on ", describe(left), " and ", describe(right)));
    std::string joined = textOf(left) + textOf(right);
    if (joined.size() > maxTextBytes)
        return evaluation.fail(concat("the text is longer than ", maxTextBytes, " bytes"));
    return evaluation.keep(std::move(joined));
}

template <class T> bool bothAre(const Operand& left, const Operand& right)
{
    return std::holds_alternative<T>(left) && std::holds_alternative<T>(right);
}

std::partial_ordering orderOf(const Operand& left, const Operand& right)
{
    if (bothAre<std::int64_t>(left, right))
        return std::get<std::int64_t>(left) <=> std::get<std::int64_t>(right);
    if (bothAre<bool>(left, right))
        return std::get<bool>(left) <=> std::get<bool>(right);
    if (bothAre<std::string_view>(left, right))
        return std::get<std::string_view>(left) <=> std::get<std::string_view>(right);
    const std::optional<double> a = numberOf(left);
    const std::optional<double> b = numberOf(right);
    return a && b ? *a <=> *b : std::partial_ordering::unordered;
}

} // namespace

Operand calculate(Operator op, const Operand& operand, Evaluation& evaluation)
{
    if (op == Operator::Not) {
        const bool truth = truthOf(operand, evaluation);
        return evaluation.failed() ? Operand() : Operand(!truth);
    }
    if (const auto* vector = std::get_if<Vector>(&operand))
        return op == Operator::Plus ? *vector : Vector{glm::vec4(0.0f) - vector->parts, vector->size};
    if (!numberOf(operand))
        return evaluation.fail(concat("cannot use '", spellingOf(op), "' on ", describe(operand)));
    return op == Operator::Plus ? operand : calculate(Operator::Subtract, std::int64_t{0}, operand, evaluation);
}

Operand calculate(Operator op, const Operand& left, const Operand& right, Evaluation& evaluation)
{
    const std::optional<double> a = numberOf(left);
    const std::optional<double> b = numberOf(right);
    if (!a || !b)
        return calculateWithoutNumbers(op, left, right, evaluation);
    if (*b == 0 && divides(op))
        return evaluation.fail("division by zero");

    if (bothAre<std::int64_t>(left, right) && op != Operator::Divide && (op != Operator::Power || *b >= 0)) {
        if (const auto whole = calculateWhole(op, std::get<std::int64_t>(left), std::get<std::int64_t>(right)))
            return *whole;
    } else if (const double number = calculateDecimal(op, *a, *b); std::isfinite(number)) {
        return number;
    }
    return evaluation.fail(concat("the result of '", spellingOf(op), "' is out of range"));
}

Operand compare(Operator op, const Operand& left, const Operand& right, Evaluation& evaluation)
{
    if (op == Operator::Equal || op == Operator::NotEqual) {
        if (bothAre<Vector>(left, right))
            return (std::get<Vector>(left) == std::get<Vector>(right)) == (op == Operator::Equal);
        if (bothAre<Object>(left, right))
            return (std::get<Object>(left) == std::get<Object>(right)) == (op == Operator::Equal);
    }
    const std::partial_ordering order = orderOf(left, right);
    if (order == std::partial_ordering::unordered)
        return evaluation.fail(concat("cannot compare ", describe(left), " with ", describe(right)));
    switch (op) {
    case Operator::Equal: return std::is_eq(order);
    case Operator::NotEqual: return std::is_neq(order);
    case Operator::Less: return std::is_lt(order);
    case Operator::LessOrEqual: return std::is_lteq(order);
    case Operator::Greater: return std::is_gt(order);
    default: return std::is_gteq(order);
    }
}

} // namespace kiln::logic
