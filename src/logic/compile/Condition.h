#pragma once

#include "logic/brick/Circuit.h"
#include "logic/syntax/Operator.h"

namespace kiln::logic {

/// The controller of a rule without `run`: its sensors, joined by `and`, `or` and `not`.
struct Condition {
    std::optional<Operator> op; ///< Empty for a single sensor.
    std::size_t sensor = 0;     ///< That sensor's place in the rule.
    std::vector<Condition> parts;

    void control(Circuit& circuit) const
    {
        circuit.decideWords([&](std::size_t word) { return holds(circuit, word); });
    }

    Word holds(const Circuit& circuit, std::size_t word) const
    {
        if (!op)
            return circuit.sensor(sensor, word);
        Word rows = parts.front().holds(circuit, word);
        for (const Condition& part : std::span(parts).subspan(1))
            rows = op == Operator::And ? rows & part.holds(circuit, word) : rows | part.holds(circuit, word);
        return op == Operator::Not ? ~rows : rows;
    }
};

} // namespace kiln::logic
