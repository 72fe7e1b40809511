#pragma once

#include "core/scene/Record.h"
#include "import/legacy/scenes/Unit.h"

namespace kiln::legacy {

struct Job;

/// All of an object but its logic.
Record recordOf(Job& job, const Unit& unit, Struct object);
void setTransform(Record& record, const glm::mat4& matrix);

} // namespace kiln::legacy
