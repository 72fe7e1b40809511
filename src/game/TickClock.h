#pragma once

#include "core/world/Tick.h"

#include <algorithm>

namespace kiln {

/// Turns real time into whole ticks.
class TickClock {
public:
    /// On a machine that cannot keep up, the game slows down instead of falling ever further behind.
    static constexpr int maxTicksPerFrame = 5;
    /// A shared game has to keep up with other machines, at any frame rate that can be played.
    static constexpr int maxSharedTicksPerFrame = 30;

    /// Returns how many ticks are due after `seconds` more have passed.
    int advance(double seconds, bool isShared = false)
    {
        const int most = isShared ? maxSharedTicksPerFrame : maxTicksPerFrame;
        m_owed = std::min(m_owed + seconds * ticksPerSecond, static_cast<double>(most));
        const int due = static_cast<int>(m_owed);
        m_owed -= due;
        return due;
    }

    /// How far real time has gone towards the next tick, from 0 to 1.
    float blend() const { return static_cast<float>(m_owed); }

private:
    double m_owed = 0.0; ///< In ticks.
};

} // namespace kiln
