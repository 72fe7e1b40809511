#pragma once

#include "core/assets/MaterialData.h"
#include "render/shader/ProgramSource.h"

namespace kiln {

/// Puts a fault of a CustomSource in terms of the user's own files.
Error explainFault(const CustomShader& shader, const ShaderFault& fault);

/// Adds to an error that one of the files seems to be written for another stage, if one does.
Error withStageHint(const CustomShader& shader, Error error);

} // namespace kiln
