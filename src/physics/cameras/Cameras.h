#pragma once

namespace kiln {

/// Registers this folder's bricks and system, after those that move bodies.
void installCameras();

} // namespace kiln
