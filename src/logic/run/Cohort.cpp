#include "logic/run/Cohort.h"

#include "core/base/Text.h"
#include "logic/brick/Circuit.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

Cohort::Cohort(const Program& program, std::size_t layer, Runtime& runtime, Reporter reporter)
    : m_program(program)
    , m_runtime(runtime)
    , m_reporter(std::move(reporter))
    , m_number(runtime.agenda.enrol(*this, layer))
    , m_states(program.states.size())
    , m_sensors(program.sensors.begin(), program.sensors.end())
    , m_actuators(program.actuators.begin(), program.actuators.end())
{
    for (std::size_t sensor = 0; sensor < m_sensors.size(); ++sensor)
        subscribe(sensor);
    for (const RuleSpec& spec : program.rules)
        m_rules.push_back(wire(spec));
}

Row Cohort::add(Object owner)
{
    if (m_freeRows.empty()) {
        m_freeRows.push_back(static_cast<Row>(m_owners.size()));
        m_owners.emplace_back();
        if (m_owners.size() > m_triggered.wordCount() * rowsPerWord)
            resize(m_triggered.wordCount() + 1);
    }
    const Row row = m_freeRows.back();
    m_freeRows.pop_back();
    m_owners[row] = owner;
    m_states.enter(row);
    wake();
    return row;
}

void Cohort::remove(Row row)
{
    m_states.leave(row);
    for (SensorRun& sensor : m_sensors)
        sensor.forget(row);
    for (ActuatorRun& actuator : m_actuators)
        actuator.forget(row);
    m_faulty.erase(m_faulty.lower_bound({row, 0}), m_faulty.lower_bound({row + 1, 0}));
    m_owners[row] = {};
    m_freeRows.push_back(row);
}

void Cohort::wakeSensor(std::size_t sensor)
{
    m_sensors[sensor].wakeAll();
    wake();
}

void Cohort::wakeRow(Row row, const Signal& signal)
{
    for (const auto& [waitedFor, sensor] : m_rowWakes) {
        if (waitedFor == &signal) {
            m_sensors[sensor].wake(row);
            wake();
        }
    }
}

void Cohort::changeState(Row row, StateChange change, StateIndex state)
{
    m_states.change(row, change, state);
    wake();
}

void Cohort::sense(const Tick& tick)
{
    if (m_states.commit()) {
        for (SensorRun& sensor : m_sensors)
            sensor.follow(m_states);
        for (ActuatorRun& actuator : m_actuators)
            actuator.follow(m_states);
    }
    std::uint64_t next = never;
    for (SensorRun& sensor : m_sensors) {
        sensor.update(tick, *this);
        next = std::min(next, sensor.nextTick(tick.number));
    }
    if (next == tick.number + 1)
        wake();
    else
        m_runtime.agenda.wakeAt(m_number, next);
}

void Cohort::control(const Tick& tick)
{
    for (const Rule& rule : m_rules) {
        if (!findTriggered(rule))
            continue;
        BrickCall call(tick, *this, rule.spec->site);
        Circuit circuit(call, m_triggered, rule.sensors, rule.actuators);
        rule.spec->controller->control(circuit);
    }
}

void Cohort::act(const Tick& tick)
{
    for (ActuatorRun& actuator : m_actuators) {
        if (actuator.act(tick, *this))
            wake();
    }
}

void Cohort::report(Row row, const Site& site, Severity severity, const Error& fault) const
{
    m_reporter(owner(row), severity,
               {fault.location, concat(site.label, " of ", labelOf(owner(row)), ": ", fault.message)});
}

void Cohort::subscribe(std::size_t sensor)
{
    for (const Wake& wake : m_program.sensors[sensor].wakes) {
        (wake.anyObject ? wake.signal->forAnyObject : wake.signal->forOwner).push_back({this, sensor});
        if (!wake.anyObject)
            m_rowWakes.emplace_back(wake.signal, sensor);
    }
}

Cohort::Rule Cohort::wire(const RuleSpec& spec)
{
    Rule rule{&spec};
    for (const std::size_t sensor : spec.sensors) {
        rule.sensors.push_back(&m_sensors[sensor]);
        rule.hasLevelSensor |= m_program.sensors[sensor].options.level;
    }
    for (const std::size_t actuator : spec.actuators)
        rule.actuators.push_back(&m_actuators[actuator]);
    return rule;
}

void Cohort::resize(std::size_t words)
{
    m_triggered.resize(words);
    m_states.resize(words);
    for (SensorRun& sensor : m_sensors)
        sensor.resize(words);
    for (ActuatorRun& actuator : m_actuators)
        actuator.resize(words);
}

/// Returns false if it is sure that no row is triggered.
bool Cohort::findTriggered(const Rule& rule)
{
    const bool levels = rule.hasLevelSensor && m_states.justChanged();
    if (!levels && std::ranges::none_of(rule.sensors, &SensorRun::triggered))
        return false;
    const StateIndex state = rule.spec->state;
    for (std::size_t word = 0; word < m_triggered.wordCount(); ++word) {
        Word rows = levels ? m_states.entered(state, word) : 0;
        for (const SensorRun* sensor : rule.sensors)
            rows |= sensor->triggered() ? sensor->triggers().word(word) : 0;
        m_triggered.word(word) = rows & m_states.current(state, word);
    }
    return true;
}

void Cohort::wake() const
{
    m_runtime.agenda.wake(m_number);
}

} // namespace kiln::logic
