#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Wheel {
    enum class Steering { Auto, On, Off, Reversed };

    float radius = 0.4f;
    Steering steering = Steering::Auto;
    bool driven = true;
    // How far physics has taken the Transform from its place. A saved game needs them to find that again.
    float lift = 0.0f;
    float steer = 0.0f;

    static void describe(TypeBuilder<Wheel>& type)
    {
        type.name("Wheel").doc("Makes a child of a Vehicle one of its wheels. Place it where it is when the vehicle "
                               "stands; in play it rolls about the vehicle's X, steers and bounces.");
        type.field("radius", &Wheel::radius).min(0.01).unit("m").doc("Scale does not change it.");
        type.choice("steering", &Wheel::steering, {"auto", "on", "off", "reversed"})
            .doc("`auto` steers if the wheel is ahead of the middle of all the wheels.");
        type.field("driven", &Wheel::driven).doc("Whether the engine turns it.");
        type.field("lift", &Wheel::lift).unit("m").doc("Set in play: how far its spring has let it rise.");
        type.field("steer", &Wheel::steer).unit("deg").doc("Set in play: how far it is turned to the left.");
    }
};

} // namespace kiln
