#pragma once

namespace kiln {

/// Registers this folder's components, brick and system, after PhysicsSystem.
void installVehicles();

} // namespace kiln
