#pragma once

#include "render/gl/DriverLimits.h"
#include "render/glsl/join/UserStage.h"
#include "render/shader/Features.h"

namespace kiln {

/// Fails for what the driver surely cannot do. It must come before supplyInputs().
Result<> checkLimits(std::span<const UserStage> stages, const DriverLimits& limits);

/// A stage that names more samplers than it may use. That is a fault only if the compiler can drop too few of them.
std::optional<Error> findExcessSamplers(std::span<const UserStage> stages, const DriverLimits& limits);

/// A geometry stage that may put out more numbers than the driver promises to take; some take them all the same.
/// It must come after carryVaryings().
std::optional<Error> findExcessOutput(std::span<const UserStage> stages, Features features, const DriverLimits& limits);

} // namespace kiln
