#pragma once

#include "core/assets/MaterialData.h"
#include "render/shader/ProgramSource.h"

namespace kiln {

/// Puts a fault of a CustomSource in terms of the user's own files.
Error explainFault(const CustomShader& shader, const ShaderFault& fault);

} // namespace kiln
