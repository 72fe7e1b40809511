#pragma once

#include "logic/model/BrickGraph.h"

// The formula of a rule without `run`, in which a number stands for one of its sensors.

namespace kiln::logic {

/// Stands for the sensor at this position, counted from 0.
Term formulaInput(std::size_t position);

/// All inputs joined by `and` or by `or`.
Term joinInputs(Operator joint, std::size_t count);

/// Puts what `replace` gives in each input's place, and closes the gap where it gives nothing.
std::optional<Term> fillInputs(const Term& formula, const std::function<std::optional<Term>(std::size_t)>& replace);

} // namespace kiln::logic
