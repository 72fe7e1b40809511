#include "logic/sensors/PropertySensor.h"

#include "core/base/Text.h"
#include "logic/expression/Arithmetic.h"

#include <algorithm>

namespace kiln::logic {
namespace {

constexpr std::pair<std::string_view, Operator> tests[]{
    {"equals", Operator::Equal},    {"not_equals", Operator::NotEqual}, {"less", Operator::Less},
    {"greater", Operator::Greater}, {"min", Operator::GreaterOrEqual},  {"max", Operator::LessOrEqual},
};

bool passes(Operator op, const Operand& value, const Operand& wanted, Evaluation& evaluation)
{
    if (evaluation.failed())
        return false;
    const bool isOrder = op != Operator::Equal && op != Operator::NotEqual;
    if (isOrder || value.index() == wanted.index() || (numberOf(value) && numberOf(wanted)))
        return truthOf(compare(op, value, wanted, evaluation), evaluation);
    return (lowerCase(textOf(value)) == lowerCase(textOf(wanted))) == (op == Operator::Equal);
}

Operand asNumber(const Value& value)
{
    if (const auto* text = value.getIf<std::string>())
        return parseNumber(trim(*text)).value_or(0.0);
    const bool* flag = value.getIf<bool>();
    return flag ? Operand(std::int64_t{*flag ? 1 : 0}) : operandOf(value);
}

bool hasChanged(const Value* value, const Probe& probe)
{
    const Value before = std::exchange(*probe.memory, value ? *value : RawValue{});
    return !probe.restarted && value && *value != before;
}

} // namespace

void PropertySensor::link(Linker& linker)
{
    if (linker.require("name"))
        m_column = m_isLenient ? &linker.optionalProperty(m_name) : &linker.property("name", m_name);
    for (const auto& [field, op] : tests) {
        if (linker.has(field))
            m_tests.emplace_back(op, linker.compile(field));
    }
    if (m_changed)
        linker.keepMemory();
    else if (m_tests.empty())
        linker.fail("equals", "Property needs a test, such as 'equals:', 'greater:' or 'changed: true'");
    else
        linker.markAsTest();
}

Reading PropertySensor::sense(BrickCall& call, const Probe& probe) const
{
    const Value* value = m_column->find(probe.target.slot());
    if (m_changed && !hasChanged(value, probe))
        return {};
    const bool positive = std::ranges::all_of(m_tests, [&](const auto& test) {
        const auto& [op, wanted] = test;
        if (!value)
            return op == Operator::NotEqual;
        const Operand other = wanted.evaluate(probe.owner, call);
        return passes(op, m_isLenient && numberOf(other) ? asNumber(*value) : operandOf(*value), other, call);
    });
    return {.positive = positive, .again = m_changed ? 1U : 0U};
}

} // namespace kiln::logic
