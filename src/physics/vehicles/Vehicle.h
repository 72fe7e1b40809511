#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// No field depends on the mass, so one tuning suits a toy and a lorry.
struct Vehicle {
    float acceleration = 8.0f;
    float topSpeed = 25.0f;
    float reverseSpeed = 8.0f;
    float braking = 14.0f;
    float maxSteer = 35.0f;
    float grip = 1.6f;
    float spring = 1.6f;
    float damping = 0.5f;
    float travel = 0.25f;
    float roll = 0.2f;

    static void describe(TypeBuilder<Vehicle>& type)
    {
        type.name("Vehicle").doc("Puts a dynamic body on wheels, facing its +Y. They are its children with a Wheel, or "
                                 "else four unseen ones at its corners.");
        type.field("acceleration", &Vehicle::acceleration).min(0).unit("m/s²").doc("From rest, at full throttle.");
        type.field("top_speed", &Vehicle::topSpeed).min(0).unit("m/s").doc("The engine takes it no faster.");
        type.field("reverse_speed", &Vehicle::reverseSpeed).min(0).unit("m/s").doc("Likewise, backwards.");
        type.field("braking", &Vehicle::braking).min(0).unit("m/s²").doc("With the brake full on.");
        type.field("max_steer", &Vehicle::maxSteer)
            .range(0, 80)
            .unit("deg")
            .doc("How far the wheels turn. At speed they turn only as far as the tyres can bear.");
        type.field("grip", &Vehicle::grip).min(0).slider(0, 4).doc("The tyres' friction. It skids beyond this many g.");
        type.field("spring", &Vehicle::spring).range(0.5, 4).unit("Hz").doc("How fast it bounces; higher is stiffer.");
        type.field("damping", &Vehicle::damping).range(0, 1).doc("At 1 it settles without a bounce.");
        type.field("travel", &Vehicle::travel).min(0.01).unit("m").doc("How far a wheel can rise from its place.");
        type.field("roll", &Vehicle::roll)
            .range(0, 1)
            .doc("How much it leans in turns. At 1 it can tip over as a real one would.");
    }
};

} // namespace kiln
