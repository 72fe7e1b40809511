#pragma once

namespace kiln {

/// Registers this folder's component, bricks and system, after PhysicsSystem.
void installCharacters();

} // namespace kiln
