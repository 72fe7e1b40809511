#pragma once

#include "import/legacy/ImportReport.h"
#include "import/legacy/assets/mesh/Polygons.h"

namespace kiln::legacy::assets {

struct ShapeKey {
    std::string name;
    float value = 0.0f;
    float least = 0.0f;
    float most = 1.0f;
};

/// Adds a shape to `polygons` for each key that it gives. `groups` names the object's vertex groups.
std::vector<ShapeKey> readShapeKeys(Struct mesh, const StringList& groups, Polygons& polygons, ImportReport& report);

} // namespace kiln::legacy::assets
