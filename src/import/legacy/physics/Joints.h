#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;

/// A child for each of the object's rigid body joints, with a name and a Joint.
std::vector<Record> jointsOf(Conversion& conversion, Struct object);

} // namespace kiln::legacy
