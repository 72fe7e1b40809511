#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Gravity {
    glm::vec3 acceleration{0.0f, 0.0f, -9.81f};

    static void describe(TypeBuilder<Gravity>& type)
    {
        type.name("Gravity").doc("Sets how bodies fall. The scene's first one that is awake counts.");
        type.field("acceleration", &Gravity::acceleration).unit("m/s²").doc("Along the world's axes.");
    }
};

} // namespace kiln
