#pragma once

#include <glm/glm.hpp>

namespace kiln {

struct Heightmap;

/// A soft, round brush, measured in a Heightmap's space.
struct TerrainBrush {
    enum class Kind { Raise, Lower, Smooth, Flatten, Paint };

    Kind kind = Kind::Raise;
    glm::vec2 radius{4.0f}; ///< Along X and Y, which differ if the object is stretched.
    float strength = 1.0f;  ///< From 0 to 1.
    float rise = 1.0f;      ///< How far a dab of full strength raises or lowers its middle.
    float level = 0.0f;     ///< The height that it flattens to.
    int layer = 0;          ///< The one that it paints, from 0.

    void dab(Heightmap& map, glm::vec2 center) const;
};

} // namespace kiln
