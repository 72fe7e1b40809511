#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Attachment {
    Name bone;
    bool solid = false;
    glm::vec3 position{0.0f};
    glm::vec3 rotation{0.0f};

    static void describe(TypeBuilder<Attachment>& type)
    {
        type.name("Attachment").doc("Has the parent carry the object, so that physics does not move it.");
        type.field("bone", &Attachment::bone).doc("A bone or other node of the parent's model to follow, if any.");
        type.field("solid", &Attachment::solid).doc("Whether the object's body still pushes others meanwhile.");
        type.field("position", &Attachment::position).unit("m").doc("From the bone, in place of Transform.position.");
        type.field("rotation", &Attachment::rotation).unit("deg").doc("On the bone, in place of Transform.rotation.");
    }
};

} // namespace kiln
