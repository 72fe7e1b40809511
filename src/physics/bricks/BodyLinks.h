#pragma once

#include "logic/brick/Linker.h"
#include "physics/bodies/Layers.h"

// What several of this folder's bricks ask of the Linker.

namespace kiln::logic {

/// Warns of a target that has no Body. It is no error, since a Set may give it one.
void expectBody(Linker& linker);

/// Wakes a sensor when anything may have come into or gone out of the space that it watches.
void wakeOnTraffic(Linker& linker);

/// The bits of a brick's `mask` field. A name that looks misspelt is reported.
LayerMask linkMask(Linker& linker, const StringList& names);

} // namespace kiln::logic
