#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Life {
    bool asleep = false;
    double remaining = 0.0;
    bool persistent = false;

    static void describe(TypeBuilder<Life>& type)
    {
        type.name("Life").doc("When the object, with all below it, takes part in the game.");
        type.field("asleep", &Life::asleep).doc("In play it is not drawn, heard or simulated, and its logic rests.");
        type.field("remaining", &Life::remaining).min(0).unit("s").doc("It ends when this runs out; 0 is never.");
        type.field("persistent", &Life::persistent).doc("It stays when the scene changes or restarts.");
    }
};

} // namespace kiln
