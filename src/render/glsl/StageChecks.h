#pragma once

#include "render/glsl/join/UserStage.h"

// Faults that OpenGL passes over in silence, or that a driver would blame on Kiln's part of the text.

namespace kiln {

/// Whether each has a main(), and a geometry stage has its layout.
Result<> checkOutlines(std::span<const UserStage> stages);

/// GLSL makes it an error to read an input that nothing writes, but Mesa links it and says nothing.
/// It must come after carryVaryings().
Result<> checkVaryings(std::span<const UserStage> stages);

/// Whether a control stage leaves room for the corners that Kiln carries across it. It must come after carryVaryings().
Result<> checkPatchSize(std::span<const UserStage> stages, int corners);

/// Why the stages would draw nothing, if they would. It must come before supplyInputs().
/// Attributes that meshes lack, but that do less harm, are added to `warnings`.
std::optional<Error> findInvisibility(std::span<const UserStage> stages, std::vector<Error>& warnings);

} // namespace kiln
