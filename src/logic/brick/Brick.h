#pragma once

#include "core/world/Tick.h"
#include "logic/expression/Operand.h"
#include "logic/run/RowSet.h"

// How the scheduler sees bricks. A brick's author writes a plain struct instead: see BrickRegistry.h.
// A brick is shared by all the objects that run its text, and is called once for a whole batch of them.

namespace kiln::logic {

class Circuit;
class Cohort;
struct Site;

/// One object that a brick works on.
struct Subject {
    Object owner;  ///< Whose logic it is.
    Object target; ///< The owner, unless the brick has a `target:`. Always alive.
    Row row = 0;
};

/// A Subject of an actuator, with what `source` and `hit` mean in its expressions.
struct Occasion : Subject {
    Object source;
    const Hit* hit = nullptr;
};

/// What a sensor found.
struct Reading {
    enum class Trigger {
        OnChange,
        Always, ///< Something new happened, though the value may be the same.
        Never,  ///< The value may change, but quietly.
    };

    bool positive = false;
    Trigger trigger = Trigger::OnChange;
    std::uint64_t again = 0; ///< Asks for another reading after this many ticks, if no event comes first.

    bool triggers(bool changed) const { return trigger == Trigger::OnChange ? changed : trigger == Trigger::Always; }
};

struct Probe : Subject {
    bool restarted = false;           ///< This is the first reading since the sensor gained an enabled controller.
    Value* memory = nullptr;          ///< Kept between readings, for a sensor that asked with Linker::keepMemory().
    std::vector<Hit>* hits = nullptr; ///< Null unless an actuator asks what was hit.
    Reading reading;

    /// Call it for each thing that makes the sensor positive, the most important first.
    void found(Hit hit) const
    {
        if (hits)
            hits->push_back(std::move(hit));
    }
};

/// Where a task stands with its rules.
struct Cue {
    bool first = false;     ///< The task has just begun, with a new state.
    bool fired = false;     ///< A rule sent a positive event in this tick. Always so when it is first.
    bool held = false;      ///< No negative event has come since, and its rule's state is still on.
    bool stateLeft = false; ///< Since the last positive event, all states that use the actuator have been off.
};

/// One run of one brick. What is given to fail() is reported once for each object, with the brick's line.
class BrickCall : public Evaluation {
public:
    BrickCall(const Tick& tick, Cohort& cohort, const Site& site)
        : Evaluation(&tick)
        , tick(tick)
        , cohort(cohort)
        , m_site(site)
    {}

    void turnTo(const Occasion& occasion)
    {
        target = occasion.target;
        source = occasion.source;
        hit = occasion.hit;
    }

    /// Ends the work for one subject.
    void finish(Row row)
    {
        if (failed())
            report(row);
    }

    const Tick& tick;
    Cohort& cohort;

private:
    void report(Row row);

    const Site& m_site;
};

class Sensor {
public:
    virtual ~Sensor() = default;

    /// Fills in each probe's reading.
    virtual void sense(BrickCall& call, std::span<Probe> probes) const = 0;
    /// For the debugger: what it has measured, such as how far the nearest object is. It must change nothing.
    virtual std::string explain(BrickCall& /*call*/, const Subject& /*subject*/) const { return {}; }
};

class Controller {
public:
    virtual ~Controller() = default;

    virtual void control(Circuit& circuit) const = 0;
    /// Whether it asks its sensors what they found.
    virtual bool readsHits() const { return false; }
    /// Whether it runs before the other controllers of all objects.
    virtual bool runsFirst() const { return false; }
};

enum class Duration {
    OneShot, ///< Acts once for each positive event.
    Lasting, ///< Acts on every tick until a negative event.
    Task,    ///< Begins with a positive event, and goes on for each target until it says that it is done.
};

/// Where an actuator of a shared object acts. That of a local object acts wherever its logic runs.
enum class Reach {
    Host,
    Predicted, ///< On the machine of the object's player too, so that it answers at once.
    Personal,  ///< Only there. For an object that is nobody's, on the host.
};

inline bool reaches(Reach reach, Standing standing)
{
    if (reach == Reach::Personal)
        return !standing.isOthers;
    return !standing.isCopy() || (reach == Reach::Predicted && standing.role == Standing::Role::Predicted);
}

/// Only the functions for its Duration are called.
class Actuator {
public:
    virtual ~Actuator() = default;

    virtual Duration duration() const = 0;
    virtual Reach reach() const { return Reach::Host; }

    /// For each of `rows`, with the owner as the target.
    virtual void actOnOwners(BrickCall& /*call*/, const RowSet& /*rows*/, std::span<const Object> /*owners*/) const {}
    virtual void actOnTargets(BrickCall& /*call*/, std::span<const Occasion> /*occasions*/) const {}
    /// After a negative event, if it asked with Linker::hearNegatives().
    virtual void release(BrickCall& /*call*/, const Subject& /*subject*/) const {}

    /// `state` is null at first, or else what a task that is over has left. Returns whether the task goes on.
    virtual bool run(BrickCall& /*call*/, const Subject& /*subject*/, Cue /*cue*/,
                     std::shared_ptr<void>& /*state*/) const
    {
        return false;
    }
};

} // namespace kiln::logic
