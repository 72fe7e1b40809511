#pragma once

#include "logic/brick/Linker.h"
#include "logic/expression/Arithmetic.h"

namespace kiln::logic {

class PropertyActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<PropertyActuator>& type)
    {
        type.name("Property").doc("Changes one property of its target, which keeps its type.");
        type.field("name", &PropertyActuator::m_name).doc("The property.");
        type.field("set", &PropertyActuator::m_value)
            .hint(FieldHint::Expression)
            .doc("The new value. A target that lacks the property gains it.");
        type.field("add", &PropertyActuator::m_value)
            .hint(FieldHint::Expression)
            .doc("Added to a number, or joined to a text.");
    }

    void link(Linker& linker)
    {
        m_adds = linker.has("add");
        if (m_adds == linker.has("set"))
            linker.fail("add", "Property needs either 'set:' or 'add:'");
        else
            m_value = linker.compile(m_adds ? "add" : "set");
        if (linker.require("name") && m_name.empty())
            linker.fail("name", "Property.name cannot be empty");
        if (!m_name.empty())
            m_column = m_adds ? &linker.property("name", m_name) : &linker.newProperty(m_name);
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const Slot slot = subject.target.slot();
        const Value* old = m_column->find(slot);
        const Operand value = m_value.evaluate(subject.owner, call);
        if (!m_adds)
            store(slot, old, value, call);
        else if (!old)
            call.fail(missingProperty(subject.target, m_name));
        else if (!countOn(slot, *old, value))
            store(slot, old, calculate(Operator::Add, operandOf(*old), value, call), call);
    }

private:
    /// Counters are most of what properties are used for, and need no conversion.
    bool countOn(Slot slot, const Value& old, const Operand& value) const
    {
        const auto* count = old.getIf<std::int64_t>();
        const auto* step = std::get_if<std::int64_t>(&value);
        std::int64_t sum = 0;
        if (!count || !step || __builtin_add_overflow(*count, *step, &sum))
            return false;
        *m_column->write(slot).getIf<std::int64_t>() = sum;
        return true;
    }

    /// Writing the same value again would wake whatever watches it.
    void store(Slot slot, const Value* old, const Operand& operand, Evaluation& evaluation) const
    {
        std::optional<Value> value = valueOf(operand, old ? std::optional(old->type()) : std::nullopt, evaluation);
        if (value && (!old || *value != *old))
            m_column->ensure(slot) = std::move(*value);
    }

    Name m_name;
    Expression m_value;
    bool m_adds = false;
    Column<Value>* m_column = nullptr;
};

} // namespace kiln::logic
