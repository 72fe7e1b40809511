#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Attachment {
    Name bone;
    bool solid = false;

    static void describe(TypeBuilder<Attachment>& type)
    {
        type.name("Attachment").doc("Has the parent carry the object, so that physics does not move it.");
        type.field("bone", &Attachment::bone).doc("A bone or other node of the parent's model to follow, if any.");
        type.field("solid", &Attachment::solid).doc("Whether the object's body still pushes others meanwhile.");
    }
};

} // namespace kiln
