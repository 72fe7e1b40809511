#pragma once

#include "app/cli/Figures.h"
#include "core/base/Result.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace kiln {

class GameWindow;
class Scene;
class World;

/// A scene that is built object by object, as a user would, and run by the loop that any game gets.
struct Workload {
    std::string_view name;
    /// `scale` multiplies the number of its objects.
    Scene (*build)(double scale);
    /// Where its files are among Kiln's own, unless it makes them in an empty folder.
    std::string_view folder = "qml";
    Result<> (*writeFiles)(const std::filesystem::path& folder) = nullptr;
    bool drawn = true;
    int warmUpTicks = 5;
    int timedTicks = 30;
    /// A number that shows that the work was done, where a picture would not.
    double (*check)(World&) = nullptr;
    /// Measures what its figures are to be read against, in the same window.
    Figures (*compare)(GameWindow&, double scale) = nullptr;
};

std::span<const Workload> workloads();

} // namespace kiln
