#pragma once

#include "app/cli/Figures.h"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace kiln {

class GameWindow;
class Scene;
class World;

/// A scene that is built object by object, as a user would, and run by the loop that any game gets.
struct Workload {
    std::string_view name;
    Scene (*build)();
    bool drawn = true;
    int warmUpTicks = 5;
    int timedTicks = 30;
    /// A number that shows that the work was done, where a picture would not.
    double (*check)(World&) = nullptr;
    /// Measures what its figures are to be read against, in the same window.
    Figures (*compare)(GameWindow&) = nullptr;
};

std::span<const Workload> workloads();

/// What the workload "hud" shows behind its HUD.
Scene oneCube();

} // namespace kiln
