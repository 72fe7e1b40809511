#pragma once

#include "import/legacy/logic/OldBrick.h"

namespace kiln::legacy {

// Each gives a Bge controller, or reports why there is none.
std::optional<BrickText> translatePython(const OldBrick& controller);
std::optional<BrickText> translateComponent(Job& job, Struct object, Struct component);

} // namespace kiln::legacy
