#pragma once

#include "logic/run/RowSet.h"

#include <limits>

namespace kiln::logic {

inline constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

/// At most one future tick for each row. Takes no memory until one is set, and no time until one is due.
class Alarms {
public:
    void set(Row row, std::uint64_t tick)
    {
        if (row >= m_ticks.size()) {
            if (tick == never)
                return;
            m_ticks.resize(row + 1, never);
        }
        m_ticks[row] = tick;
        m_earliest = std::min(m_earliest, tick);
    }

    /// No alarm is due before this tick.
    std::uint64_t earliest() const { return m_earliest; }

    /// Clears each alarm that is due and calls `visit(row)`, which may set it again.
    template <class Visit> void ring(std::uint64_t now, const Visit& visit)
    {
        if (now < m_earliest)
            return;
        m_earliest = never;
        for (Row row = 0; row < m_ticks.size(); ++row) {
            if (m_ticks[row] <= now) {
                m_ticks[row] = never;
                visit(row);
            }
            m_earliest = std::min(m_earliest, m_ticks[row]);
        }
    }

private:
    std::vector<std::uint64_t> m_ticks;
    std::uint64_t m_earliest = never;
};

} // namespace kiln::logic
