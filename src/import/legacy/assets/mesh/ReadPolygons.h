#pragma once

#include "import/legacy/assets/mesh/Polygons.h"

namespace kiln::legacy::assets {

/// Of a Mesh in either of Blender's layouts, with its basis as the only shape. A missing one is a cube.
Polygons readPolygons(Struct mesh);

} // namespace kiln::legacy::assets
