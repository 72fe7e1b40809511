#pragma once

#include "tools/merge/Sequence.h"

namespace kiln::merging {

/// What Git would make of them without Kiln, with its marks around what clashes.
std::string mergeByLines(const Three<std::string>& texts);

} // namespace kiln::merging
