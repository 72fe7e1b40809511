#pragma once

#include "core/base/Text.h"
#include "logic/brick/Linker.h"
#include "logic/expression/Arithmetic.h"

namespace kiln::logic {

class PropertySensor {
public:
    static void describe(TypeBuilder<PropertySensor>& type)
    {
        type.name("Property").doc("Watches one property of its target. It is negative for a target that lacks it.");
        type.field("name", &PropertySensor::m_name).doc("The property.");
        type.field("equals", &PropertySensor::m_equals)
            .hint(FieldHint::Expression)
            .doc("Positive while the property has this value. Values of different types are compared as text.");
        type.field("changed", &PropertySensor::m_changed).doc("Positive while it differs from the tick before.");
    }

    void link(Linker& linker)
    {
        if (linker.require("name"))
            m_column = &linker.property("name", m_name);
        if (m_changed == linker.has("equals"))
            linker.fail("equals", "Property needs either 'equals:' or 'changed: true'");
        else if (m_changed)
            linker.keepMemory();
        else
            m_equals = linker.compile("equals");
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const Value* value = m_column->find(probe.target.slot());
        if (m_changed)
            return senseChange(value, probe);
        return {.positive = value && matches(operandOf(*value), m_equals.evaluate(probe.owner, call), call)};
    }

private:
    static Reading senseChange(const Value* value, const Probe& probe)
    {
        const Value absent = RawValue{};
        const Value& current = value ? *value : absent;
        const bool changed = !probe.restarted && value && current != *probe.memory;
        *probe.memory = current;
        return {.positive = changed, .again = changed ? 1U : 0U};
    }

    static bool matches(const Operand& value, const Operand& wanted, Evaluation& evaluation)
    {
        if (evaluation.failed())
            return false;
        if (value.index() == wanted.index() || (numberOf(value) && numberOf(wanted)))
            return truthOf(compare(Operator::Equal, value, wanted, evaluation), evaluation);
        return lowerCase(textOf(value)) == lowerCase(textOf(wanted));
    }

    Name m_name;
    Expression m_equals;
    bool m_changed = false;
    const Column<Value>* m_column = nullptr;
};

} // namespace kiln::logic
