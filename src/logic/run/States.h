#pragma once

#include "logic/run/RowSet.h"

#include <span>

namespace kiln::logic {

/// A state's place in its Program. Rules outside any state belong to state 0, which every row is always in.
using StateIndex = std::size_t;
inline constexpr StateIndex everyState = 0;

enum class StateChange { Set, Add, Remove, Toggle };

/// Which rows of a Cohort are in which states. Changes wait for commit(), at the start of the next tick.
class States {
public:
    explicit States(std::size_t count) : m_states(count) {}

    void resize(std::size_t words);
    /// A new row starts in the first state.
    void enter(Row row, bool asleep);
    /// Takes effect at once.
    void leave(Row row);
    void change(Row row, StateChange change, StateIndex state);

    /// A sleeping row keeps its states. On waking, it enters them again.
    void setAsleep(Row row, bool asleep);
    Word asleep(std::size_t word) const { return m_asleep.current.word(word); }

    bool willBeIn(StateIndex state, Row row) const { return m_states[state].next.has(row); }

    /// Returns whether anything was waiting.
    bool commit();

    Word current(StateIndex state, std::size_t word) const { return m_states[state].current.word(word); }
    Word currentInAny(std::span<const StateIndex> states, std::size_t word) const;
    /// The rows that the last commit() brought into the state.
    Word entered(StateIndex state, std::size_t word) const
    {
        return m_justChanged ? m_states[state].entered.word(word) : 0;
    }
    bool justChanged() const { return m_justChanged; }

private:
    struct State {
        RowSet current;
        RowSet next;
        RowSet entered;
    };

    std::vector<State> m_states;
    State m_asleep;
    bool m_waiting = false;
    bool m_justChanged = false;
};

} // namespace kiln::logic
