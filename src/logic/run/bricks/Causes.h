#pragma once

#include "logic/compile/Program.h"

namespace kiln::logic {

class GroupReader;
class SensorRun;

/// Whom one actuator of a Cohort acts on, and what made it: for each row, what the sensors found or chance chose at
/// the last positive event.
class Causes {
public:
    explicit Causes(const ActuatorSpec& spec) : m_spec(spec) {}

    /// Whether the actuator needs none of this, because it acts on its owner whatever the cause.
    bool isPlain() const { return m_spec.target.kind == Target::Kind::Self && !m_spec.readsHit && !m_spec.readsSource; }
    bool isKept() const;

    /// Notes a positive event from a rule with `sensors`. Those of one step add up.
    void note(BrickCall& call, std::span<const SensorRun* const> sensors, Row row, bool isFirstEvent);

    /// Adds an occasion for each target. A one-shot that reads `hit` or `source` gets one for each of those too.
    void gather(BrickCall& call, Row row, std::vector<Occasion>& occasions);

private:
    struct Cause {
        std::vector<Object> sources; ///< By rising slot.
        std::vector<Hit> hits;
        Object chosen;
        std::vector<const GroupReader*> groups; ///< Of a lasting actuator: where its sources come from on each tick.
    };

    static void followGroups(Row row, Cause& cause);

    void findTargets(BrickCall& call, Object owner, const Cause& cause);
    void gatherHits(Occasion occasion, const Cause& cause, std::vector<Occasion>& occasions) const;

    const ActuatorSpec& m_spec;
    std::vector<Cause> m_causes;   ///< By row.
    std::vector<Object> m_targets; ///< Kept for its capacity.
};

} // namespace kiln::logic
