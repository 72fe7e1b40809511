#pragma once

#include "logic/run/bricks/Causes.h"
#include "logic/run/bricks/Tasks.h"
#include "logic/run/bricks/Variants.h"

namespace kiln::logic {

/// One actuator's state for every row of a Cohort.
class ActuatorRun {
public:
    explicit ActuatorRun(const ActuatorSpec& spec) : m_spec(spec), m_causes(spec) {}

    const ActuatorSpec& spec() const { return m_spec; }
    void resize(std::size_t words);
    void forget(Row row);
    /// See Cohort::replaceActuator().
    void replace(Row row, std::unique_ptr<Program> variant);

    /// Stops the rows that have no enabled controller left.
    void follow(const States& states);

    /// The events of one rule, which has `sensors`, for one word. Within a tick, positive beats negative.
    void receive(BrickCall& call, std::span<const SensorRun* const> sensors, std::size_t word, Word positive,
                 Word negative);

    /// Returns whether it goes on in the next tick. In a follow-up it acts only for what has begun since.
    bool act(const Tick& tick, Cohort& cohort);

    bool hasWork() const { return m_awake; }
    /// The rows for which the last act() began or went on, but for tasks that only went on.
    const RowSet& acting() const { return m_acting; }
    bool isAwake(Row row) const;
    bool actedIn(std::uint64_t tick, Row row) const;
    /// The last tick in which it had any work, be it only to stop.
    std::uint64_t lastTick() const { return m_lastTick; }

private:
    bool actOwn(const Tick& tick, Cohort& cohort);
    Word takeEvents(bool lasts);
    void gather(BrickCall& call, Row row);
    void actOnRows(BrickCall& call);
    void runTasks(BrickCall& call);
    void release(BrickCall& call);

    const ActuatorSpec& m_spec;
    RowSet m_started;  ///< Got a positive event since it last acted.
    RowSet m_released; ///< Got a negative one. Only if the brick wants to hear.
    RowSet m_running;  ///< Goes on from the tick before.
    RowSet m_acted;    ///< In m_lastTick.
    RowSet m_acting;
    std::uint64_t m_lastTick = 0;
    bool m_awake = false;
    Causes m_causes;
    Tasks m_tasks;
    Variants<ActuatorRun> m_variants;
    std::vector<Occasion> m_occasions; ///< Kept for its capacity.
};

} // namespace kiln::logic
