#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;

void addCamera(Conversion& conversion, Struct object, bool isActive, Record& record);
/// The old engine showed a scene with no camera as Blender's 3D view did.
Record standInCamera(Conversion& conversion, Struct scene);

} // namespace kiln::legacy
