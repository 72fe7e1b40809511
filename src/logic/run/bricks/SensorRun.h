#pragma once

#include "logic/run/Alarms.h"
#include "logic/run/bricks/GroupReader.h"
#include "logic/run/bricks/Variants.h"

namespace kiln::logic {

/// One sensor's state for every row of a Cohort. It reads the brick for the rows that were woken, and applies the
/// options that all sensors share.
class SensorRun {
public:
    explicit SensorRun(const SensorSpec& spec);

    const SensorSpec& spec() const { return m_spec; }

    void resize(std::size_t words);
    /// From now on, even if no actuator asks for them.
    void keepHits();
    void forget(Row row);
    /// As if the row had just gained its first enabled controller.
    void restart(Row row);
    /// See Cohort::replaceSensor().
    void replace(Row row, std::unique_ptr<Program> variant, std::uint64_t now);
    /// Restarts the rows that have gained an enabled controller, and stops those that have none left.
    void follow(const States& states);

    void wake(Row row);
    void wakeAll();

    void update(const Tick& tick, Cohort& cohort);

    /// Within a tick, reads the rows that were woken since. Only their changes trigger.
    void followUp(const Tick& tick, Cohort& cohort);

    /// If the sensor is a test, has values() show its latest readings for `rows` until endPeek(), and trigger nothing.
    void peek(const Tick& tick, Cohort& cohort, const RowSet& rows);
    void endPeek();

    /// The next tick on which update() has work even if nothing wakes it.
    std::uint64_t nextTick(std::uint64_t now) const;

    const RowSet& values() const { return m_values; }
    /// The rows that the last update() triggered.
    const RowSet& triggers() const { return m_triggers; }
    bool triggered() const { return m_triggered; }

    /// For a positive row. These add the targets that made it so, and what the sensor found.
    void findSources(Row row, std::uint64_t tick, std::vector<Object>& sources) const;
    void findHits(Row row, std::vector<Hit>& hits) const;
    /// Null for a sensor that watches its owner.
    const GroupReader* group() const { return m_group.get(); }

private:
    void updateOwn(const Tick& tick, Cohort& cohort);
    void takeOver(Row row, SensorRun& from, std::uint64_t now);
    void readWoken(const Tick& tick, Cohort& cohort);
    std::vector<Hit>* freshHits(Row row);
    void readOwners(BrickCall& call);
    void readGroups(BrickCall& call);
    void record(Row row, const Reading& reading, std::uint64_t now);
    bool pulsesWhile(bool positive) const;
    void applyOptions();

    const SensorSpec& m_spec;
    RowSet m_listening; ///< Has an enabled controller.
    RowSet m_restarted; ///< Not read since it began to listen.
    RowSet m_woken;
    RowSet m_readings; ///< After `invert`, and before `tap`.
    RowSet m_edges;    ///< Readings of this tick that trigger.
    RowSet m_pulses;   ///< With `skip`, the rows whose pause ends on this tick.
    RowSet m_values;
    RowSet m_triggers;
    std::optional<RowSet> m_unpeeked;
    bool m_anyWoken = false;
    bool m_allWoken = false;
    bool m_triggered = false;
    bool m_busy = false; ///< Some row will trigger on the next tick whatever happens.
    Alarms m_rereads;
    Alarms m_pauses;
    std::vector<Value> m_memories;
    std::vector<std::vector<Hit>> m_hits;
    std::unique_ptr<GroupReader> m_group;
    Variants<SensorRun> m_variants;
};

} // namespace kiln::logic
