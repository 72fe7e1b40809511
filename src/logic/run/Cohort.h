#pragma once

#include "logic/run/Events.h"
#include "logic/run/Observer.h"
#include "logic/run/bricks/ActuatorRun.h"
#include "logic/run/bricks/SensorRun.h"

#include <set>

namespace kiln::logic {

class Runtime;

/// All the objects that run one Program, with their state kept brick by brick. Each brick runs for all of them before
/// the next one does, so every object sees its own bricks run in the order of the text.
class Cohort {
public:
    /// Gets faults whose line counts from the start of the text.
    using Reporter = std::function<void(Object owner, Severity severity, const Error& fault)>;

    /// `layer` is the text's place among the texts of each of these objects. Lower layers run first.
    Cohort(const Program& program, std::size_t layer, Runtime& runtime, Reporter reporter);
    Cohort(const Cohort&) = delete;
    Cohort& operator=(const Cohort&) = delete;

    const Program& program() const { return m_program; }
    Runtime& runtime() const { return m_runtime; }
    /// No two in a process have the same.
    std::uint64_t serial() const { return m_serial; }
    /// Null unless the game is being debugged.
    Observer* observer() const { return m_link.observer; }
    Object owner(Row row) const { return m_owners[row]; }
    /// Free rows included.
    std::size_t rowCount() const { return m_owners.size(); }
    bool isEmpty() const { return m_freeRows.size() == m_owners.size(); }
    std::span<const Object> owners() const { return m_owners; }

    // Between ticks only.
    Row add(Object owner);
    void remove(Row row);
    /// Has the Runtime forget a cohort that has no object, so that it can be destroyed while that runs on.
    void disband();
    /// Whoever points to a cohort from one tick to the next keeps this meanwhile, since its text may be edited.
    std::shared_ptr<const void> hold() const { return m_hold; }
    bool isHeld() const { return m_hold.use_count() > 1; }

    /// Whether this is the row's first tick, or its last because its text is being switched off.
    bool isStarting(Row row) const { return m_starting.has(row); }
    bool isStopping(Row row) const { return m_stopping.has(row); }
    void markStopping(Row row) { m_stopping.add(row); }

    /// Has it take the steps of a tick, as when an actuator has been sent an event outside of them.
    void wake(Timing timing = Timing::ComingTick) const;
    /// Has a sensor read for every row.
    void wakeSensor(std::size_t sensor, Timing timing);
    /// Has every sensor that waits for `signal` read for one row.
    void wakeRow(Row row, const Signal& signal, Timing timing);

    // These take effect in the next tick.
    void changeState(Row row, StateChange change, StateIndex state);
    void setAsleep(Row row, bool asleep);
    /// Those that the row will be in on the next tick.
    StringList stateNames(Row row) const;

    bool isIn(StateIndex state, Row row) const
    {
        return (m_states.current(state, row / rowsPerWord) & RowSet::bitOf(row)) != 0;
    }
    const SensorRun& sensor(std::size_t index) const { return m_sensors[index]; }
    const ActuatorRun& actuator(std::size_t index) const { return m_actuators[index]; }

    // For scripts, from a controller or between the steps of ticks.
    /// An event for an actuator, as from a rule with no sensors.
    void send(const Tick& tick, std::size_t actuator, Row row, bool positive);
    void restartSensor(std::size_t sensor, Row row);
    /// For one row, the only brick of `variant` takes the place of a brick and goes on from where that stands.
    void replaceSensor(std::size_t sensor, Row row, std::unique_ptr<Program> variant, std::uint64_t now);
    void replaceActuator(std::size_t actuator, Row row, std::unique_ptr<Program> variant);

    // The steps of a tick. Every running cohort takes one before any takes the next.
    void sense(const Tick& tick);
    void control(const Tick& tick, bool first); ///< Runs the rules that run first, or the others.
    void act(const Tick& tick);
    // A follow-up has these, and then act().
    void senseAgain(const Tick& tick);
    void controlAgain(const Tick& tick);

    /// Returns whether this is the brick's first fault for the object.
    bool markFaulty(Row row, const Site& site) { return m_faulty.emplace(row, site.index).second; }
    /// Adds the brick and the object to the message.
    void report(Row row, const Site& site, Severity severity, const Error& fault) const;

private:
    struct Rule {
        const RuleSpec* spec = nullptr;
        std::vector<const SensorRun*> sensors;
        std::vector<ActuatorRun*> actuators;
        bool hasLevelSensor = false;
        bool runsFirst = false;
    };

    void read(SensorRun& sensor, void (SensorRun::*step)(const Tick&, Cohort&), const Tick& tick);
    void subscribe(std::size_t sensor);
    void subscribe(std::size_t sensor, const Wake& wake);
    Rule wire(const RuleSpec& spec);
    void resize(std::size_t words);
    bool findTriggered(const Rule& rule, bool levels);
    void decide(const Tick& tick, const Rule& rule);

    const Program& m_program;
    Runtime& m_runtime;
    const Observer::Link& m_link;
    std::uint64_t m_serial;
    std::shared_ptr<const void> m_hold = std::make_shared<char>();
    Reporter m_reporter;
    std::size_t m_number; ///< In the Agenda.
    std::vector<Object> m_owners;
    std::vector<Row> m_freeRows;
    States m_states;
    std::vector<SensorRun> m_sensors;
    std::vector<Rule> m_rules;
    std::vector<ActuatorRun> m_actuators;
    std::vector<ActuatorRun*> m_actingOrder;
    std::vector<std::size_t> m_watchers; ///< The sensors that watch an actuator.
    RowSet m_starting;
    RowSet m_stopping;
    bool m_anyStarting = false;
    std::vector<std::pair<const Signal*, std::size_t>> m_rowWakes; ///< A signal, and a sensor that it wakes.
    RowSet m_triggered;                                            ///< For the rule that is running.
    std::set<std::pair<Row, std::size_t>> m_faulty;
    std::vector<std::pair<std::size_t, Wake>> m_variantWakes; ///< A sensor, and what a variant of it waits for.
};

} // namespace kiln::logic
