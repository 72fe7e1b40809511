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
    Object hit;              ///< For `target: hit`.

    bool triggers(bool changed) const { return trigger == Trigger::OnChange ? changed : trigger == Trigger::Always; }
};

struct Probe : Subject {
    bool restarted = false;  ///< This is the first reading since the sensor gained an enabled controller.
    Value* memory = nullptr; ///< Kept between readings, for a sensor that asked with Linker::keepMemory().
    Reading reading;
};

/// One run of one brick. What is given to fail() is reported once for each object, with the brick's line.
class BrickCall : public Evaluation {
public:
    BrickCall(const Tick& tick, Cohort& cohort, const Site& site) : tick(tick), cohort(cohort), m_site(site) {}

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
};

class Controller {
public:
    virtual ~Controller() = default;
    virtual void control(Circuit& circuit) const = 0;
};

class Actuator {
public:
    virtual ~Actuator() = default;
    /// Whether it acts on every tick until a negative event, and not once for each positive event.
    virtual bool lasts() const = 0;
    /// For each of `rows`, with the owner as the target.
    virtual void actOnOwners(BrickCall& call, const RowSet& rows, std::span<const Object> owners) const = 0;
    virtual void actOnTargets(BrickCall& call, std::span<const Subject> subjects) const = 0;
};

} // namespace kiln::logic
