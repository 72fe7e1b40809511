#pragma once

#include "app/bench/Workloads.h"

namespace kiln {

class Diagnostics;

/// A host and 32 guests, each a whole game with its own socket on the loopback interface, in real time: what a guest
/// is sent while 500 objects move and its player walks, and then while all is still.
Figures measureNet(double scale, Diagnostics& diagnostics);

} // namespace kiln
