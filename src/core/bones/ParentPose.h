#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct ParentPose {
    bool enabled = true;

    static void describe(TypeBuilder<ParentPose>& type)
    {
        type.name("ParentPose")
            .doc("Poses each bone of the object's model like the bone of that name in its parent's, as for clothes.");
        type.field("enabled", &ParentPose::enabled).doc("If not, the model has only its own animations.");
    }
};

} // namespace kiln
