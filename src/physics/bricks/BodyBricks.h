#pragma once

namespace kiln {

/// Registers the bricks and expression functions that sense and push bodies.
void addBodyBricks();

} // namespace kiln
