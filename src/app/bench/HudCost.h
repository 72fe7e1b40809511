#pragma once

#include "app/bench/Workloads.h"

namespace kiln {

/// Median frame times of the window's game with its HUD, of the same scene with none, and of that with one blended quad
/// over it. The three take turns, frame by frame, so that the machine's moods fall on all alike.
Figures compareWithQuad(GameWindow& window, double scale);

} // namespace kiln
