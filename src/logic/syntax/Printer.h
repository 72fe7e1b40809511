#pragma once

#include "logic/syntax/Syntax.h"

namespace kiln::logic {

/// On one line, without its own label, and with the brackets that it needs to read back as the same tree.
std::string print(const Term& term);

/// The canonical text. What does not fit in 120 columns gets a line for each actuator, and then for each field.
std::string print(const Syntax& syntax);

} // namespace kiln::logic
