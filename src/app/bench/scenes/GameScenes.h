#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln {
class Scene;
class World;
} // namespace kiln

// Scenes that load one part of Kiln as a game would. The numbers are those at a `scale` of 1.

namespace kiln::bench {

/// 500 of the platformer template's fox, each at its own moment of a clip, running in circles under a sun's shadows.
Scene crowd(double scale);

/// A walk among 1,200 of the props that writeProps() makes, under a sky and a sun's shadows.
Scene level(double scale);

/// 1,000 objects that each add a copy of the prefab that writeSpark() makes in every tick. A copy lives for 9 ticks.
Scene sparks(double scale);
Result<> writeSpark(const std::filesystem::path& folder);

/// It keeps `count` particles alive, which fall, slow down and bounce.
Scene fountain(int count);
double particleCount(World& world);

Scene cubeBehindHud(double scale);

} // namespace kiln::bench
