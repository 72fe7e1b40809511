#pragma once

#include "core/reflect/TypeBuilder.h"
#include "core/world/Tick.h"

#include <optional>

namespace kiln::logic {

/// The base of a brick that draws numbers: from the game's stream, or from one of its own that its objects share.
class Dice {
protected:
    template <class Brick> static void describeSeed(TypeBuilder<Brick>& type)
    {
        type.field("seed", &Dice::m_seed)
            .doc("Gives the same draws in every game. With 0, they follow the game's seed.");
    }

    std::mt19937_64& stream(const Tick& tick) const
    {
        if (m_seed == 0)
            return tick.random;
        return m_own ? *m_own : m_own.emplace(m_seed);
    }

private:
    int m_seed = 0;
    mutable std::optional<std::mt19937_64> m_own;
};

} // namespace kiln::logic
