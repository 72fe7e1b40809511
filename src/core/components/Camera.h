#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Camera {
    float fov = 60.0f;
    float nearClip = 0.1f;
    float farClip = 1000.0f;
    int priority = 0;

    static void describe(TypeBuilder<Camera>& type)
    {
        type.name("Camera").doc(
            "Looks along the object's -Z. The game is seen through the scene's first camera of the highest priority.");
        type.field("fov", &Camera::fov).range(1, 179).unit("deg").doc("The vertical field of view.");
        type.field("near", &Camera::nearClip).min(0.0001).unit("m").doc("Nothing nearer is drawn.");
        type.field("far", &Camera::farClip).min(0.001).unit("m").doc("Nothing farther is drawn.");
        type.field("priority", &Camera::priority).doc("Raise it in play to switch to this camera.");
    }
};

} // namespace kiln
