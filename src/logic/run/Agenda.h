#pragma once

#include "logic/run/Alarms.h"

#include <queue>
#include <span>
#include <utility>

namespace kiln::logic {

class Cohort;

/// Knows which cohorts have work in a tick, so that the others are not even visited.
class Agenda {
public:
    /// Adds a cohort and returns its number. Cohorts run by rising `layer`, and then in the order in which they came.
    std::size_t enrol(Cohort& cohort, std::size_t layer);
    /// Between ticks. Its number may then go to another.
    void withdraw(std::size_t number);

    /// For the next call of take().
    void wake(std::size_t number)
    {
        if (!std::exchange(m_entries[number].awake, true))
            m_awake.push_back(number);
    }

    /// For the next call of takeFollowers().
    void wakeNow(std::size_t number)
    {
        if (!std::exchange(m_entries[number].following, true))
            m_following.push_back(number);
    }

    /// Replaces the cohort's alarm; `never` clears it.
    void wakeAt(std::size_t number, std::uint64_t tick);

    /// The cohorts that run in this tick, in order. Each then sleeps until it is woken again.
    std::span<Cohort* const> take(std::uint64_t tick);

    /// Likewise, those that run in a follow-up. It ends the span that take() gave.
    std::span<Cohort* const> takeFollowers() { return order(m_following, &Entry::following); }

private:
    struct Entry {
        Cohort* cohort = nullptr;
        std::pair<std::size_t, std::uint64_t> rank; ///< Its layer, and how many came before it.
        bool awake = false;
        bool following = false;
        std::uint64_t alarm = never;
    };
    using Alarm = std::pair<std::uint64_t, std::size_t>; ///< A tick and a cohort's number.

    std::span<Cohort* const> order(std::vector<std::size_t>& numbers, bool Entry::* listed);

    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_freeNumbers;
    std::uint64_t m_enrolled = 0;
    std::vector<std::size_t> m_awake;
    std::vector<std::size_t> m_following;
    std::priority_queue<Alarm, std::vector<Alarm>, std::greater<>> m_alarms; ///< Replaced ones stay until due.
    std::vector<Cohort*> m_running;
};

} // namespace kiln::logic
