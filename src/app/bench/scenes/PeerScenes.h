#pragma once

#include <string_view>

namespace kiln {
class Scene;
class World;
} // namespace kiln

// The scenes that bench/peers/README.md defines. The numbers are those at a `scale` of 1.

namespace kiln::bench {

/// 10,000 cubes, each with a material of its own.
Scene cubeField(double scale, bool turning);
/// 100,000 cubes, a few of them in view of a turning camera. A larger scale adds only cubes that are out of view.
Scene culling(double scale);
/// 256 point lights that each circle over a floor with 400 cubes.
Scene circlingLights(double scale);
/// 100,000 objects that each move and count while `sensor` is positive.
Scene walkers(double scale, std::string_view sensor);
double meanHeightPlusCount(World& world);
/// 2,000 cubes that fall into a heap.
Scene heap(double scale);
double meanHeightOfMovers(World& world);
Scene oneCube(double scale);

} // namespace kiln::bench
