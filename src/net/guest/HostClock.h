#pragma once

#include "net/Limits.h"

#include <algorithm>
#include <deque>

namespace kiln::net {

/// Which of the host's ticks a guest shows. It stays so far behind that the next snapshot is nearly always in hand,
/// even if one is lost, and it changes pace by a few per cent at most.
class HostClock {
public:
    /// For each packet. Of those that come between two ticks only the newest counts, so that a stall of this
    /// machine's is not taken for the network's.
    void hear(std::uint64_t hostTick) { m_newest = std::max(m_newest, static_cast<double>(hostTick)); }

    void advance()
    {
        constexpr double memory = 90;
        constexpr double margin = 2 * ticksPerSnapshot;
        m_now += 1;
        if (m_newest > m_counted)
            m_leads.emplace_back(m_now, m_newest - m_now);
        m_counted = m_newest;
        if (m_leads.empty())
            return;
        while (m_leads.size() > 1 && m_leads.front().first < m_now - memory)
            m_leads.pop_front();

        const double wanted = std::ranges::min(m_leads, {}, &std::pair<double, double>::second).second - margin;
        const double gap = wanted - m_lead;
        m_lead += !std::exchange(m_isSet, true) || std::abs(gap) > 30 ? gap : std::clamp(gap, -0.1, 0.05);
    }

    double shown() const { return m_now + m_lead; }

private:
    double m_now = 0;
    double m_newest = 0;
    double m_counted = 0;
    std::deque<std::pair<double, double>> m_leads; ///< When the host was heard, and how far ahead it then was.
    double m_lead = 0;
    bool m_isSet = false;
};

} // namespace kiln::net
