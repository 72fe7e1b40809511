#pragma once

namespace kiln {

/// Registers the components, bricks and systems of every folder beyond `core` and `logic`. A program calls it before
/// it loads a scene or starts a thread. Further calls do nothing.
void installModules();

} // namespace kiln
