#pragma once

#include "render/shader/Features.h"
#include "render/shader/ProgramSource.h"

#include <string_view>

namespace kiln {

/// The text of a file in shaders/, with each `#include "name"` replaced by that file.
std::string shaderFile(std::string_view name);

/// A whole stage: the version, `defines`, and a file in shaders/.
std::string builtInStage(std::string_view name, std::string_view defines = {});

/// What to report if the driver cannot use one of these files.
Error builtInFailure(const ShaderFault& fault);

/// One variant of the built-in material.
ProgramSource surfaceSource(Features features);

} // namespace kiln
