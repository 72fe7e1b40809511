#pragma once

#include "logic/brick/Brick.h"

namespace kiln::logic {

class ActuatorRun;
class Runtime;
class SensorRun;
struct RuleSpec;

/// Hears what logic does, a brick at a time, for a debugger. It must change nothing. While there is none, all that
/// this costs is a test of one pointer for each batch of objects.
class Observer {
public:
    /// A service of the game-wide World.
    struct Link {
        explicit Link(World& /*world*/) {}

        Observer* observer = nullptr;
    };

    virtual ~Observer() = default;

    /// A scene's sensors are about to be read.
    virtual void beginTick(Runtime& runtime) = 0;

    /// One of the next three follows each of these.
    virtual void beginBrick(const Tick& tick) = 0;
    virtual void sensed(const Cohort& cohort, const SensorRun& sensor) = 0;
    virtual void decided(const Cohort& cohort, const RuleSpec& rule, const RowSet& triggered) = 0;
    virtual void acted(const Cohort& cohort, const ActuatorRun& actuator) = 0;

    // These come while a brick runs.
    /// A controller has sent an actuator positive events for one word of rows.
    virtual void started(std::size_t word, Word rows) = 0;
    /// An actuator that does not simply act on its owner has found its targets for a row.
    virtual void aimed(Row row, std::span<const Occasion> occasions) = 0;
    virtual void failed(const Cohort& cohort, const Site& site, Row row, const std::string& reason) = 0;
};

} // namespace kiln::logic
