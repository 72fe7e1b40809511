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
        const std::size_t word = row / rowsPerWord;
        if (word >= m_earliestInWord.size()) {
            if (tick == never)
                return;
            m_earliestInWord.resize(word + 1, never);
            m_ticks.resize((word + 1) * rowsPerWord, never);
        }
        m_ticks[row] = tick;
        m_earliestInWord[word] = std::min(m_earliestInWord[word], tick);
        m_earliest = std::min(m_earliest, tick);
    }

    std::uint64_t of(Row row) const { return row < m_ticks.size() ? m_ticks[row] : never; }

    /// No alarm is due before this tick.
    std::uint64_t earliest() const { return m_earliest; }

    /// Clears each alarm that is due and calls `visit(row)`, which may set it again.
    template <class Visit> void ring(std::uint64_t now, const Visit& visit)
    {
        if (now < m_earliest)
            return;
        m_earliest = never;
        for (std::size_t word = 0; word < m_earliestInWord.size(); ++word) {
            if (m_earliestInWord[word] <= now)
                ringWord(word, now, visit);
            m_earliest = std::min(m_earliest, m_earliestInWord[word]);
        }
    }

private:
    template <class Visit> void ringWord(std::size_t word, std::uint64_t now, const Visit& visit)
    {
        std::uint64_t earliest = never;
        forEachRow(word, ~Word{0}, [&](Row row) {
            if (m_ticks[row] <= now) {
                m_ticks[row] = never;
                visit(row);
            }
            earliest = std::min(earliest, m_ticks[row]);
        });
        m_earliestInWord[word] = earliest;
    }

    std::vector<std::uint64_t> m_ticks;
    std::vector<std::uint64_t> m_earliestInWord; ///< So that one alarm does not cost a look at every row.
    std::uint64_t m_earliest = never;
};

} // namespace kiln::logic
