#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;
struct Job;

/// Whether the game was drawn with shaders, and so had shadows.
bool usesGlsl(const Conversion& conversion);
bool isHemi(Struct object);
void addLamp(Job& job, Struct object, Record& record);
/// What a lamp adds to its scene's light from all round.
glm::vec3 ambientOf(Struct object);

} // namespace kiln::legacy
