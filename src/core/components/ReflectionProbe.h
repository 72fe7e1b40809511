#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct ReflectionProbe {
    glm::vec3 size{10.0f, 10.0f, 4.0f};
    float fade = 0.5f;
    bool live = false;

    static void describe(TypeBuilder<ReflectionProbe>& type)
    {
        type.name("ReflectionProbe").doc("Has glossy surfaces in a box reflect what is seen from its middle.");
        type.field("size", &ReflectionProbe::size).min(0.01).unit("m").doc("Along the world's axes. Fit it to a room.");
        type.field("fade", &ReflectionProbe::fade).min(0.01).unit("m").doc("How far beyond the box it still counts.");
        type.field("live", &ReflectionProbe::live).doc("Takes its six pictures in every frame of play, not just once.");
    }
};

} // namespace kiln
