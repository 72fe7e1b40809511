#pragma once

#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;
struct Job;

/// In pixels.
glm::ivec2 windowSizeOf(const Conversion& conversion);
/// Writes project.kiln.
void writeSettings(Job& job, const BlendFile& file);

} // namespace kiln::legacy
