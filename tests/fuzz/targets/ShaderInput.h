#pragma once

#include "core/glsl/ShaderSource.h"
#include "core/reflect/Value.h"

// What the targets for shaders share.

namespace kiln::fuzz {

/// With its #include lines expanded. "self" includes the text itself, "missing" fails, and others declare a function.
Result<ShaderSource> expandedSource(const std::string& file, std::string_view text);

/// Reads a surface shader's parameters and modes, and assembles its stages. Returns whether that worked.
bool assemblesAsSurface(std::string_view text);

StringList glslWords();

} // namespace kiln::fuzz
