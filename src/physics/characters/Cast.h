#pragma once

#include "physics/characters/CharacterBody.h"

#include <map>

namespace kiln {

/// The service that holds a World's characters, for the CharacterSystem to keep up to date.
struct Cast {
    explicit Cast(World& /*world*/) {}

    /// Null unless it was a character in the last step.
    CharacterBody* find(Object object)
    {
        const auto found = bySlot.find(object.slot());
        return found != bySlot.end() && found->second.object() == object ? &found->second : nullptr;
    }

    std::map<Slot, CharacterBody> bySlot; ///< One outlasts a change of shape, as in a crouch.
};

} // namespace kiln
