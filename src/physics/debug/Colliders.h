#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Colliders {
    bool draw = false;

    static void describe(TypeBuilder<Colliders>& type)
    {
        type.name("Colliders").doc("Shows in play what physics works with. One is enough for the whole scene.");
        type.field("draw", &Colliders::draw)
            .alwaysWritten()
            .doc("Draws bodies, joints and navigation meshes as lines.");
    }
};

} // namespace kiln
