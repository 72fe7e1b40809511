#pragma once

#include <cstdint>
#include <vector>

namespace kiln {

class World;

/// A service of the game-wide World. How long a threaded function takes is no part of a game, so the tick in which its
/// work comes back is input, like a key. Calls are numbered from 1 as they begin.
struct ThreadedResults {
    enum class Arrival {
        SameTick, ///< The tick waits.
        WhenReady,
        AsRecorded,
    };

    explicit ThreadedResults(World& /*world*/) {}

    Arrival arrival = Arrival::SameTick;
    std::uint64_t lastSerial = 0;
    std::vector<std::uint64_t> due;     ///< Those that a recording has for this tick.
    std::vector<std::uint64_t> arrived; ///< In this tick.
};

} // namespace kiln
