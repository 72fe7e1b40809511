#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct BoneScale {
    glm::vec3 scale{1.0f};
    /// What the Transform was last given. If it has anything else, that was set since and becomes `scale`.
    std::optional<glm::vec3> given;

    static void describe(TypeBuilder<BoneScale>& type)
    {
        type.name("BoneScale").doc("Has an object with an Attachment.bone grow and shrink with that bone in play.");
        type.field("scale", &BoneScale::scale)
            .doc("Its own, which the bone's multiplies, in place of Transform.scale.");
    }
};

} // namespace kiln
