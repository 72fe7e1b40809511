#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Environment {
    glm::vec3 background{0.03f, 0.035f, 0.045f};
    float ambient = 0.25f;
    glm::vec3 ambientColor{1.0f};

    static void describe(TypeBuilder<Environment>& type)
    {
        type.name("Environment").doc("What surrounds the scene. The scene's first one counts.");
        type.field("background", &Environment::background).asColor().doc("Shown where nothing is drawn.");
        type.field("ambient", &Environment::ambient).min(0).slider(0, 1).doc("Light that comes from everywhere.");
        type.field("ambient_color", &Environment::ambientColor).asColor().doc("The colour of that light.");
    }
};

} // namespace kiln
