#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace kiln {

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
};

std::span<const Workload> workloads();

} // namespace kiln
