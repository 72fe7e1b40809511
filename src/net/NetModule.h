#pragma once

namespace kiln {

/// Registers this folder's component, bricks and functions, and gives every Game a Session. Call it once, at start-up.
void installNetModule();

} // namespace kiln
