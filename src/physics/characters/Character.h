#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// A character body without this component has these defaults.
struct Character {
    float stepHeight = 0.4f;
    float maxSlope = 50.0f;
    float acceleration = 60.0f;
    float airControl = 0.5f;
    float jumpSpeed = 5.0f;
    int jumps = 1;
    float coyoteTime = 0.1f;
    float jumpBuffer = 0.1f;
    float fallLimit = 55.0f;
    float push = 400.0f;
    float teleportDistance = 1.0f;

    static void describe(TypeBuilder<Character>& type)
    {
        type.name("Character").doc("Tunes a body of the kind `character`.");
        type.field("step_height", &Character::stepHeight).min(0).unit("m").doc("It walks up and down steps this high.");
        type.field("max_slope", &Character::maxSlope).range(0, 85).unit("deg").doc("It slides off anything steeper.");
        type.field("acceleration", &Character::acceleration)
            .min(0)
            .unit("m/s²")
            .doc("How quickly it starts and stops on the ground. A low value is like ice.");
        type.field("air_control", &Character::airControl).range(0, 1).doc("The share of that which it has in the air.");
        type.field("jump_speed", &Character::jumpSpeed).min(0).unit("m/s").doc("How fast it leaves the ground.");
        type.field("jumps", &Character::jumps).min(0).doc("How many it has between landings; 2 is a double jump.");
        type.field("coyote_time", &Character::coyoteTime)
            .min(0)
            .unit("s")
            .doc("It can still jump for this long after walking off an edge.");
        type.field("jump_buffer", &Character::jumpBuffer)
            .min(0)
            .unit("s")
            .doc("A jump asked for this long before it lands is made when it does.");
        type.field("fall_limit", &Character::fallLimit).min(0).unit("m/s").doc("It falls no faster.");
        type.field("push", &Character::push).min(0).unit("N").doc("How hard it pushes dynamic bodies in its way.");
        type.field("teleport_distance", &Character::teleportDistance)
            .min(0)
            .unit("m")
            .doc("Moved farther than this in one tick, it is simply put there. A shorter move is stopped by walls.");
    }
};

} // namespace kiln
