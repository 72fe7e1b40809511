#pragma once

#include "core/base/Result.h"

namespace kiln::script {

/// kiln.pyi: the module's own text, with every component, actuator and function of this program declared in it.
Result<std::string> pythonStubs();

} // namespace kiln::script
