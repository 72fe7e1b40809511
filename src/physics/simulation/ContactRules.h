#pragma once

namespace kiln {

/// Sets Bullet's process-wide hooks for new contact points, once. The second hook is called only where one of the
/// bodies has CF_CUSTOM_MATERIAL_CALLBACK: a mesh, a capsule that can roll, or one that bounces.
void installContactRules();

} // namespace kiln
