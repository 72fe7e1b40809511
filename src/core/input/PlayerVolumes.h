#pragma once

#include "core/base/Name.h"

#include <unordered_map>

namespace kiln {

class World;

/// A service of the game-wide World: the levels that the player has chosen, on top of those that logic sets.
/// No tick depends on them.
struct PlayerVolumes {
    explicit PlayerVolumes(World& /*world*/) {}

    std::unordered_map<Name, float> byBus;

    float of(Name bus) const
    {
        const auto found = byBus.find(bus);
        return found == byBus.end() ? 1.0f : found->second;
    }
};

} // namespace kiln
