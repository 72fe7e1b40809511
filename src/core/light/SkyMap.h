#pragma once

#include "core/light/CubeGrid.h"
#include "core/light/SharedExponent.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace kiln {

struct Environment;
struct Image;

/// The light that comes from each direction, whatever kind of sky it was made from. The renderer and the baker both
/// read this, so they cannot disagree.
class SkyMap {
public:
    struct Level {
        CubeGrid grid;
        std::vector<PackedLight> texels;
    };

    /// `side` is a power of two, and `light` gets directions that are 1 long.
    SkyMap(int side, const std::function<glm::vec3(glm::vec3 direction)>& light);

    static SkyMap procedural(const Environment& colors, glm::vec3 toSun);
    static SkyMap fromPanorama(const Image& image);
    /// Towards +Y, -Y, +X, -X, +Z and -Z, as seen from inside. The last two join the first as in an unfolded cross.
    static SkyMap fromBox(const std::array<const Image*, CubeGrid::faces>& images);

    /// Each has half the side of the one before, down to 1.
    std::span<const Level> levels() const { return m_levels; }
    /// The finest whose side is at most this.
    const Level& levelWithin(int side) const;
    glm::vec3 mean() const;

    /// Calls `visit(direction, light times solid angle)` for each texel of a coarse level.
    void forEachPatch(const std::function<void(glm::vec3, glm::vec3)>& visit) const;

private:
    std::vector<Level> m_levels;
};

} // namespace kiln
