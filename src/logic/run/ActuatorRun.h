#pragma once

#include "logic/compile/Program.h"

namespace kiln::logic {

class SensorRun;

/// One actuator's state for every row of a Cohort.
class ActuatorRun {
public:
    explicit ActuatorRun(const ActuatorSpec& spec) : m_spec(spec) {}

    void resize(std::size_t words);
    void forget(Row row) { m_running.remove(row); }
    /// Stops the rows that have no enabled controller left.
    void follow(const States& states);

    /// The events of one rule, which has `sensors`, for one word. Within a tick, positive beats negative.
    void receive(BrickCall& call, std::span<const SensorRun* const> sensors, std::size_t word, Word positive,
                 Word negative);

    /// Returns whether it goes on in the next tick.
    bool act(const Tick& tick, Cohort& cohort);

private:
    bool picksTargets() const;
    void pickTargets(BrickCall& call, std::span<const SensorRun* const> sensors, Row row);
    void actOnTargets(BrickCall& call);
    void gatherTargets(Object owner, Row row);

    const ActuatorSpec& m_spec;
    RowSet m_started; ///< Got a positive event in this tick.
    RowSet m_running; ///< Goes on from the tick before.
    bool m_awake = false;
    /// By row and then by rising slot: what the sensors or chance chose at the last positive event.
    std::vector<std::vector<Object>> m_picks;

    // Kept for their capacity.
    std::vector<Object> m_targets;
    std::vector<Subject> m_subjects;
};

} // namespace kiln::logic
