#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln::audio {

struct Listener {
    bool turnsWithCamera = true;

    static void describe(TypeBuilder<Listener>& type)
    {
        type.name("Listener").doc("3D sounds are heard from the scene's first listener, in place of its camera.");
        type.field("turn_with_camera", &Listener::turnsWithCamera)
            .doc("Whether left and right are those of the picture. If not, it faces along the object's +Y.");
    }
};

} // namespace kiln::audio
