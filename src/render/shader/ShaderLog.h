#pragma once

#include "render/shader/ProgramSource.h"

#include <string_view>

namespace kiln {

/// The first error in a driver's compile or link log; the others tend to follow from it. The stage is left empty.
ShaderFault firstFault(std::string_view log);

} // namespace kiln
