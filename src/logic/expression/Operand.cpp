#include "logic/expression/Operand.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "logic/expression/Function.h"

#include <charconv>
#include <cmath>

namespace kiln::logic {
namespace {

std::string withSixPlaces(double number)
{
    std::array<char, 320> digits{}; // The largest double has 309 digits before the point.
    const auto written = std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, 6);
    return {digits.begin(), written.ptr};
}

Value::Type typeOf(const Operand& operand)
{
    if (std::holds_alternative<bool>(operand))
        return Value::Type::Bool;
    if (std::holds_alternative<std::int64_t>(operand))
        return Value::Type::Int;
    return std::holds_alternative<double>(operand) ? Value::Type::Float : Value::Type::String;
}

Value valueOfVector(const Vector& vector)
{
    if (vector.size == 2)
        return glm::vec2(vector.parts);
    return vector.size == 3 ? Value(glm::vec3(vector.parts)) : Value(vector.parts);
}

std::optional<Value> convert(const Operand& operand, Value::Type type)
{
    if (std::holds_alternative<Failure>(operand) || std::holds_alternative<Object>(operand)
        || std::holds_alternative<Vector>(operand))
        return std::nullopt;
    if (type == Value::Type::String)
        return textOf(operand);
    if (const auto* whole = std::get_if<std::int64_t>(&operand); whole && type == Value::Type::Int)
        return *whole;

    const bool* flag = std::get_if<bool>(&operand);
    const std::optional<double> number = flag ? static_cast<double>(*flag) : numberOf(operand);
    if (!number || !std::isfinite(*number))
        return std::nullopt;
    if (type == Value::Type::Bool)
        return Value(*number != 0);
    if (type == Value::Type::Float)
        return *number;
    if (type == Value::Type::Int && std::abs(*number) < 0x1p63)
        return static_cast<std::int64_t>(*number);
    return std::nullopt;
}

} // namespace

Failure Evaluation::fail(std::string reason)
{
    if (m_reason.empty())
        m_reason = std::move(reason);
    return {};
}

Operand operandOfField(const Value& value, Evaluation& evaluation)
{
    const Overloaded convert{
        []<int Size>(const glm::vec<Size, float>& numbers) -> Operand { return Vector::of(numbers); },
        [&](const std::string& text) -> Operand { return evaluation.keep(text); },
        [&](const StringList& texts) -> Operand { return evaluation.keep(join(texts, ", ")); },
        [&](const auto&) { return operandOf(value); },
    };
    return std::visit(convert, value.variant());
}

std::optional<Value> fieldValueOf(const Operand& operand, Evaluation& evaluation)
{
    const auto* vector = std::get_if<Vector>(&operand);
    return vector ? valueOfVector(*vector) : valueOf(operand, std::nullopt, evaluation);
}

std::string textOf(const Operand& operand)
{
    const Overloaded spell{
        [](Failure) { return std::string(); },
        [](bool flag) { return std::string(flag ? "TRUE" : "FALSE"); },
        [](std::int64_t whole) { return concat(whole); },
        [](double number) { return withSixPlaces(number); },
        [](std::string_view text) { return std::string(text); },
        [](Object object) { return object ? object.name() : std::string(); },
        [](const Vector& vector) { return valueOfVector(vector).toml(); },
    };
    return std::visit(spell, operand);
}

std::string describe(const Operand& operand)
{
    const Overloaded phrase{
        [](Failure) { return std::string("nothing"); },
        [](bool flag) { return std::string(flag ? "true" : "false"); },
        [](std::int64_t whole) { return concat("the number ", whole); },
        [](double number) { return std::isfinite(number) ? concat("the number ", number) : std::string("infinity"); },
        [](std::string_view text) { return concat("the text '", text, "'"); },
        [](Object) { return std::string("an object"); },
        [](const Vector& vector) { return "the list " + valueOfVector(vector).toml(); },
    };
    return std::visit(phrase, operand);
}

bool truthOf(const Operand& operand, Evaluation& evaluation)
{
    if (const bool* flag = std::get_if<bool>(&operand))
        return *flag;
    if (const std::optional<double> number = numberOf(operand))
        return *number != 0;
    evaluation.fail(concat(describe(operand), " is neither true nor false"));
    return false;
}

std::optional<Value> valueOf(const Operand& operand, std::optional<Value::Type> type, Evaluation& evaluation)
{
    std::optional<Value> value = convert(operand, type.value_or(typeOf(operand)));
    if (!value) {
        const std::string place = type ? concat(" in a property that holds ", describe(*type)) : std::string();
        evaluation.fail(concat("cannot store ", describe(operand), place));
    }
    return value;
}

std::string missingProperty(Object object, Name property, StringList otherNames)
{
    const World& world = object.world();
    for (const Name name : world.propertyNames()) {
        if (world.findProperty(name)->has(object.slot()))
            otherNames.push_back(name.text());
    }
    const std::string hint = findAttribute(property.text()) ? concat("; did you mean 'self.", property, "'?")
                                                            : didYouMean(property.text(), otherNames);
    return concat(labelOf(object), " has no property '", property, "'", hint);
}

std::string labelOf(Object object)
{
    return concat("'", object.label(), "'");
}

} // namespace kiln::logic
