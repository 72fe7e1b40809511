#pragma once

#include "app/bench/Workloads.h"

namespace kiln {

class Diagnostics;

/// Nanoseconds for one call of a controller that moves its owner, in each language and from a plain Python loop.
Figures measureScripts(double scale, Diagnostics& diagnostics);

} // namespace kiln
