#include "logic/run/States.h"

#include <utility>

namespace kiln::logic {

void States::resize(std::size_t words)
{
    for (State& state : m_states) {
        for (RowSet* rows : {&state.current, &state.next, &state.entered})
            rows->resize(words);
    }
    m_asleep.current.resize(words);
    m_asleep.next.resize(words);
}

void States::enter(Row row, bool asleep)
{
    m_asleep.next.set(row, asleep);
    m_states[everyState].next.add(row);
    if (m_states.size() > everyState + 1)
        m_states[everyState + 1].next.add(row);
    m_waiting = true;
}

void States::leave(Row row)
{
    for (State& state : m_states) {
        state.current.remove(row);
        state.next.remove(row);
    }
}

void States::change(Row row, StateChange change, StateIndex state)
{
    if (change == StateChange::Set) {
        for (State& each : std::span(m_states).subspan(everyState + 1))
            each.next.remove(row);
    }
    RowSet& next = m_states[state].next;
    next.set(row, change == StateChange::Toggle ? !next.has(row) : change != StateChange::Remove);
    m_waiting = true;
}

void States::setAsleep(Row row, bool asleep)
{
    m_asleep.next.set(row, asleep);
    m_waiting = true;
}

bool States::commit()
{
    m_justChanged = std::exchange(m_waiting, false);
    if (!m_justChanged)
        return false;
    for (State& state : m_states) {
        for (std::size_t word = 0; word < state.next.wordCount(); ++word) {
            state.entered.word(word) = state.next.word(word) & ~m_asleep.next.word(word)
                                       & (~state.current.word(word) | m_asleep.current.word(word));
            state.current.word(word) = state.next.word(word);
        }
    }
    m_asleep.current = m_asleep.next;
    return true;
}

Word States::currentInAny(std::span<const StateIndex> states, std::size_t word) const
{
    Word rows = 0;
    for (const StateIndex state : states)
        rows |= current(state, word);
    return rows;
}

} // namespace kiln::logic
