#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Job;

bool isHemi(Struct object);
void addLamp(Job& job, Struct object, Record& record);
/// What a lamp adds to its scene's light from all round.
glm::vec3 ambientOf(Struct object);

} // namespace kiln::legacy
