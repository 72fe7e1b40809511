#include "logic/actuators/PropertyActuator.h"

#include "logic/expression/Arithmetic.h"

namespace kiln::logic {

void PropertyActuator::link(Linker& linker)
{
    m_adds = linker.has("add");
    if (m_adds == linker.has("set"))
        linker.fail("add", "Property needs either 'set:' or 'add:'");
    else
        m_value = linker.compile(m_adds ? "add" : "set");
    if (const auto* step = std::get_if<std::int64_t>(m_value.constant()); step && m_adds)
        m_step = *step;

    if (!m_name.empty())
        m_column = m_adds ? &linker.property("name", m_name) : &linker.newProperty(m_name);
    else if (linker.require("name"))
        linker.fail("name", "Property.name cannot be empty");
}

void PropertyActuator::assign(Evaluation& evaluation, Object owner, Object target) const
{
    const Value* old = m_column->find(target.slot());
    if (m_adds && !old) {
        evaluation.fail(missingProperty(target, m_name));
        return;
    }
    const Operand given = m_value.evaluate(owner, evaluation);
    const Operand result = m_adds ? calculate(Operator::Add, operandOf(*old), given, evaluation) : given;
    std::optional<Value> value = valueOf(result, old ? std::optional(old->type()) : std::nullopt, evaluation);
    // Writing the same value again would wake whatever watches it.
    if (value && (!old || *value != *old))
        m_column->ensure(target.slot()) = std::move(*value);
}

} // namespace kiln::logic
