#include "logic/actuators/PropertyActuator.h"

#include "core/base/Text.h"
#include "logic/Slips.h"
#include "logic/expression/Arithmetic.h"

namespace kiln::logic {

void PropertyActuator::link(Linker& linker)
{
    const std::initializer_list<std::string_view> fields{"set", "add", "copy", "toggle", "level"};
    const std::optional<std::size_t> given = linker.requireOneOf(fields);
    if (!given)
        return;
    const std::string_view field = fields.begin()[*given];
    m_mode = static_cast<Mode>(*given);
    if (m_mode < Mode::Toggle)
        m_value = linker.compile(field);
    else if (!m_flag)
        linker.fail(field, concat("Property.", field, " does nothing unless it is true"));
    if (m_mode == Mode::Level)
        linker.hearNegatives();
    if (const auto* step = std::get_if<std::int64_t>(m_value.constant()); step && m_mode == Mode::Add)
        m_step = *step;

    if (!m_name.empty())
        m_column = m_mode == Mode::Add ? &linker.property("name", m_name) : &linker.newProperty(m_name);
    else if (linker.require("name"))
        linker.fail("name", "Property.name cannot be empty");
    if (m_mode != Mode::Add)
        linker.expectOfTarget(
            "name", [name = m_name](Object target) { return checkWriteIsNoSlip(target, name); }, Severity::Warning);
}

/// Most properties are counters, and adding a fixed whole number to one needs no evaluation and no conversion.
Word PropertyActuator::actOnMany(const Tick& /*tick*/, Word rows, std::span<const Object> targets) const
{
    if (!m_step)
        return rows;
    Word left = 0;
    Column<Value>::Sweep values(*m_column);
    forEachRow(0, rows, [&left, &values, targets, step = *m_step](Row row) {
        const Value* old = values.moveTo(targets[row].slot());
        const std::int64_t* counter = old ? old->getIf<std::int64_t>() : nullptr;
        if (std::int64_t sum = 0; counter && !__builtin_add_overflow(*counter, step, &sum))
            *values.write().getIf<std::int64_t>() = sum;
        else
            left |= RowSet::bitOf(row);
    });
    return left;
}

void PropertyActuator::assign(Evaluation& evaluation, Object owner, Object target) const
{
    const Value* old = m_column->find(target.slot());
    if (m_mode == Mode::Level)
        store(evaluation, target, true);
    else if (m_mode == Mode::Toggle)
        store(evaluation, target, old ? calculate(Operator::Not, operandOf(*old), evaluation) : true);
    else if (m_mode != Mode::Add)
        store(evaluation, target, m_value.evaluate(owner, evaluation));
    else if (old)
        store(evaluation, target,
              calculate(Operator::Add, operandOf(*old), m_value.evaluate(owner, evaluation), evaluation));
    else
        evaluation.fail(missingProperty(target, m_name));
}

void PropertyActuator::store(Evaluation& evaluation, Object target, const Operand& result) const
{
    const Value* old = m_column->find(target.slot());
    const bool keepsType = old && m_mode != Mode::Copy;
    std::optional<Value> value = valueOf(result, keepsType ? std::optional(old->type()) : std::nullopt, evaluation);
    // Writing the same value again would wake whatever watches it.
    if (value && (!old || *value != *old))
        m_column->ensure(target.slot()) = std::move(*value);
}

} // namespace kiln::logic
