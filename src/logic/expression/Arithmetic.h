#pragma once

#include "logic/expression/Operand.h"
#include "logic/syntax/Operator.h"

namespace kiln::logic {

/// `not`, or a sign.
Operand calculate(Operator op, const Operand& operand, Evaluation& evaluation);

/// A sum, a product or a power, with Python's results. A whole number that overflows is a failure.
Operand calculate(Operator op, const Operand& left, const Operand& right, Evaluation& evaluation);

/// Numbers compare with numbers, text with text and booleans with booleans. Lists and objects are only equal or not.
Operand compare(Operator op, const Operand& left, const Operand& right, Evaluation& evaluation);

} // namespace kiln::logic
