#include "logic/run/Agenda.h"

namespace kiln::logic {

std::size_t Agenda::enrol(Cohort& cohort, std::size_t layer)
{
    if (m_freeNumbers.empty()) {
        m_freeNumbers.push_back(m_entries.size());
        m_entries.emplace_back();
    }
    const std::size_t number = m_freeNumbers.back();
    m_freeNumbers.pop_back();
    m_entries[number] = {&cohort, {layer, m_enrolled++}};
    return number;
}

void Agenda::withdraw(std::size_t number)
{
    std::erase(m_awake, number);
    std::erase(m_following, number);
    m_entries[number] = {};
    m_freeNumbers.push_back(number);
}

void Agenda::wakeAt(std::size_t number, std::uint64_t tick)
{
    if (std::exchange(m_entries[number].alarm, tick) != tick && tick != never)
        m_alarms.emplace(tick, number);
}

std::span<Cohort* const> Agenda::take(std::uint64_t tick)
{
    for (; !m_alarms.empty() && m_alarms.top().first <= tick; m_alarms.pop()) {
        const auto [due, number] = m_alarms.top();
        if (m_entries[number].alarm == due)
            wake(number);
    }
    return order(m_awake, &Entry::awake);
}

std::span<Cohort* const> Agenda::order(std::vector<std::size_t>& numbers, bool Entry::* listed)
{
    std::ranges::sort(numbers, {}, [this](std::size_t number) { return m_entries[number].rank; });
    m_running.clear();
    for (const std::size_t number : numbers) {
        m_entries[number].*listed = false;
        m_running.push_back(m_entries[number].cohort);
    }
    numbers.clear();
    return m_running;
}

} // namespace kiln::logic
