#pragma once

#include "render/glsl/join/UserStage.h"
#include "render/shader/Features.h"

namespace kiln {

/// Puts each stage inside a main() of Kiln's, which prepares its inputs, calls the user's, and completes its outputs.
/// Adds the built-in fragment stage if there is no other. `patchCorners` is 0 without tessellation.
ProgramSource finishStages(std::vector<UserStage> stages, Features features, int patchCorners);

} // namespace kiln
