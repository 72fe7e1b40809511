#pragma once

#include "core/light/BakedLight.h"

#include <span>

namespace kiln {
class Diagnostics;
struct StaticPart;
} // namespace kiln

namespace kiln::bake {

/// Where the static parts are in one lightmap.
struct AtlasPlan {
    static constexpr int longestSide = 4096;

    glm::ivec2 size{1};
    std::vector<LightmapLayout> layouts;
    std::vector<BakedLight::Place> places;
    std::vector<const StaticPart*> parts; ///< For each place.

    /// Warns of the parts that it leaves out, and if they need a lower `density` to fit. Fails if none would do.
    static Result<AtlasPlan> of(std::span<const StaticPart> parts, float density, Diagnostics& diagnostics);
};

} // namespace kiln::bake
