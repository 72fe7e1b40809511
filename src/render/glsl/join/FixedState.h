#pragma once

namespace kiln {

struct UserStage;

/// Gives a stage those of the fixed pipeline's lights, material and fog that it names.
/// It may add a varying, so it must come before carryVaryings().
void supplyFixedState(UserStage& stage);

/// For a stage with `#pragma kiln_blender`: texture coordinates start at the bottom left, and vertex colours are sRGB.
/// It must come after a vertex stage has been given its attributes.
void followBlenderConventions(UserStage& stage);

} // namespace kiln
