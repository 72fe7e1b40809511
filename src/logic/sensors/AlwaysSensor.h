#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

struct AlwaysSensor {
    static void describe(TypeBuilder<AlwaysSensor>& type)
    {
        type.name("Always").doc("Is always positive, so it triggers once at the start, or on every tick with `pulse`.");
    }

    Reading sense(BrickCall&, const Probe&) const { return {.positive = true}; }
};

} // namespace kiln::logic
