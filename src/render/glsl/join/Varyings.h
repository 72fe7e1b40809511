#pragma once

#include "render/glsl/join/UserStage.h"

namespace kiln {

/// Brings each stage the inputs that the stage before it does not write: from the nearest earlier stage that does,
/// or else from suppliedVaryings(). `patchCorners` is 0 without tessellation.
void carryVaryings(std::span<UserStage> stages, int patchCorners);

/// GLSL for what `vertices[...]part` is at the vertex that a stage is putting out. An evaluation stage interpolates
/// between the patch's corners; any other, or any for a flat value, takes that of the vertex `kiln_from`.
std::string valueAtOutput(const UserStage& stage, int patchCorners, std::string_view vertices, std::string_view part,
                          bool isFlat);

} // namespace kiln
