#pragma once

namespace kiln::animation {

/// Registers this folder's components, bricks and system. It is part of installGameModule().
void install();

} // namespace kiln::animation
