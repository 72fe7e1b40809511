#pragma once

#include "import/legacy/assets/mesh/Polygons.h"

namespace kiln::legacy::assets {

struct Subdivision {
    int levels = 1;
    bool isSmooth = true; ///< By Catmull and Clark's rules. Otherwise faces are only cut up.
    bool smoothsUvs = true;

    bool operator==(const Subdivision&) const = default;
};

/// Each level makes a quad of each corner.
void subdivide(Polygons& polygons, const Subdivision& settings);

} // namespace kiln::legacy::assets
