#pragma once

#include <cstddef>

namespace kiln {

/// How often this thread has called `new`, in Kiln or in a library. Linking this replaces the program's `operator new`.
std::size_t allocationsSoFar();

} // namespace kiln
