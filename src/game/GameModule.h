#pragma once

namespace kiln {

/// Registers this folder's components, bricks and systems. Call it once, at start-up.
void installGameModule();

} // namespace kiln
