#pragma once

#include "core/base/Result.h"

namespace kiln::legacy {

/// Thrown by any read of a .blend file that cannot be right, and by nothing else. importGame() turns it into a Result,
/// so that the hundreds of reads in between need no checks of their own.
struct Damage {
    Error error;
};

} // namespace kiln::legacy
