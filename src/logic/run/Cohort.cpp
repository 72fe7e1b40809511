#include "logic/run/Cohort.h"

#include "core/base/Text.h"
#include "logic/brick/Circuit.h"
#include "logic/run/Runtime.h"

#include <algorithm>
#include <atomic>

namespace kiln::logic {
namespace {

std::atomic<std::uint64_t> lastSerial = 0;

std::vector<Signal::Listener>& listenersFor(const Wake& wake)
{
    return wake.anyObject ? wake.signal->forAnyObject : wake.signal->forOwner;
}

} // namespace

Cohort::Cohort(const Program& program, std::size_t layer, Runtime& runtime, Reporter reporter)
    : m_program(program)
    , m_runtime(runtime)
    , m_link(runtime.debugging)
    , m_serial(++lastSerial)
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
    for (ActuatorRun& actuator : m_actuators)
        m_actingOrder.push_back(&actuator);
    std::ranges::sort(m_actingOrder, {}, [](const ActuatorRun* each) { return std::pair(each->spec().rank, each); });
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
    m_states.enter(row, owner.world().isAsleep(owner.slot()));
    m_starting.add(row);
    m_stopping.remove(row);
    m_anyStarting = true;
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

void Cohort::disband()
{
    assert(isEmpty());
    const auto unsubscribe = [this](const Wake& wake) {
        std::erase_if(listenersFor(wake), [this](const Signal::Listener& each) { return each.cohort == this; });
    };
    for (const SensorSpec& sensor : m_program.sensors)
        std::ranges::for_each(sensor.wakes, unsubscribe);
    for (const auto& [sensor, wake] : m_variantWakes)
        unsubscribe(wake);
    m_runtime.agenda.withdraw(m_number);
}

void Cohort::wakeSensor(std::size_t sensor, Timing timing)
{
    m_sensors[sensor].wakeAll();
    wake(timing);
}

void Cohort::wakeRow(Row row, const Signal& signal, Timing timing)
{
    for (const auto& [waitedFor, sensor] : m_rowWakes) {
        if (waitedFor == &signal) {
            m_sensors[sensor].wake(row);
            wake(timing);
        }
    }
}

void Cohort::changeState(Row row, StateChange change, StateIndex state)
{
    m_states.change(row, change, state);
    wake();
}

void Cohort::setAsleep(Row row, bool asleep)
{
    m_states.setAsleep(row, asleep);
    wake();
}

StringList Cohort::stateNames(Row row) const
{
    StringList names;
    for (StateIndex state = everyState + 1; state < m_program.states.size(); ++state) {
        if (m_states.willBeIn(state, row))
            names.push_back(m_program.states[state].text());
    }
    return names;
}

void Cohort::send(const Tick& tick, std::size_t actuator, Row row, bool positive)
{
    BrickCall call(tick, *this, m_program.actuators[actuator].site);
    const Word bit = RowSet::bitOf(row);
    m_actuators[actuator].receive(call, {}, row / rowsPerWord, positive ? bit : 0, positive ? 0 : bit);
    wake();
}

void Cohort::restartSensor(std::size_t sensor, Row row)
{
    m_sensors[sensor].restart(row);
    wake();
}

void Cohort::replaceSensor(std::size_t sensor, Row row, std::unique_ptr<Program> variant, std::uint64_t now)
{
    for (const Wake& wake : variant->sensors.front().wakes) {
        if (std::ranges::count(m_program.sensors[sensor].wakes, wake) > 0
            || std::ranges::count(m_variantWakes, std::pair(sensor, wake)) > 0)
            continue;
        m_variantWakes.emplace_back(sensor, wake);
        subscribe(sensor, wake);
    }
    m_sensors[sensor].replace(row, std::move(variant), now);
    wake();
}

void Cohort::replaceActuator(std::size_t actuator, Row row, std::unique_ptr<Program> variant)
{
    m_actuators[actuator].replace(row, std::move(variant));
}

void Cohort::sense(const Tick& tick)
{
    if (m_states.commit()) {
        for (SensorRun& sensor : m_sensors)
            sensor.follow(m_states);
        for (ActuatorRun& actuator : m_actuators)
            actuator.follow(m_states);
    }
    for (const std::size_t sensor : m_watchers) {
        if (m_actuators[*m_program.sensors[sensor].watchedActuator].lastTick() + 1 == tick.number)
            m_sensors[sensor].wakeAll();
    }
    std::uint64_t next = never;
    for (SensorRun& sensor : m_sensors) {
        read(sensor, &SensorRun::update, tick);
        next = std::min(next, sensor.nextTick(tick.number));
    }
    if (std::exchange(m_anyStarting, false))
        m_starting.clear();
    if (next == tick.number + 1)
        wake();
    else
        m_runtime.agenda.wakeAt(m_number, next);
}

void Cohort::senseAgain(const Tick& tick)
{
    for (SensorRun& sensor : m_sensors)
        read(sensor, &SensorRun::followUp, tick);
    wake();
}

void Cohort::read(SensorRun& sensor, void (SensorRun::*step)(const Tick&, Cohort&), const Tick& tick)
{
    if (observer() || m_runtime.keepsAllHits)
        sensor.keepHits();
    if (!observer())
        return (sensor.*step)(tick, *this);
    observer()->beginBrick(tick);
    (sensor.*step)(tick, *this);
    observer()->sensed(*this, sensor);
}

void Cohort::control(const Tick& tick, bool first)
{
    for (const Rule& rule : m_rules) {
        if (rule.runsFirst == first && findTriggered(rule, rule.hasLevelSensor && m_states.justChanged()))
            decide(tick, rule);
    }
}

/// A follow-up exists to build on the work before it, so its rules see their tests as they stand now.
void Cohort::controlAgain(const Tick& tick)
{
    for (const Rule& rule : m_rules) {
        if (!findTriggered(rule, false))
            continue;
        for (const std::size_t sensor : rule.spec->sensors)
            m_sensors[sensor].peek(tick, *this, m_triggered);
        decide(tick, rule);
        for (const std::size_t sensor : rule.spec->sensors)
            m_sensors[sensor].endPeek();
    }
}

void Cohort::decide(const Tick& tick, const Rule& rule)
{
    BrickCall call(tick, *this, rule.spec->site);
    Circuit circuit(call, m_triggered, rule.sensors, rule.actuators);
    if (observer())
        observer()->beginBrick(tick);
    rule.spec->controller->control(circuit);
    if (observer())
        observer()->decided(*this, *rule.spec, m_triggered);
}

void Cohort::act(const Tick& tick)
{
    for (ActuatorRun* actuator : m_actingOrder) {
        const bool isObserved = observer() && actuator->hasWork();
        if (isObserved)
            observer()->beginBrick(tick);
        if (actuator->act(tick, *this) || (!m_watchers.empty() && actuator->lastTick() == tick.number))
            wake();
        if (isObserved)
            observer()->acted(*this, *actuator);
    }
}

void Cohort::report(Row row, const Site& site, Severity severity, const Error& fault) const
{
    m_reporter(owner(row), severity,
               {fault.location, concat(site.label, " of ", labelOf(owner(row)), ": ", fault.message)});
}

void Cohort::subscribe(std::size_t sensor)
{
    if (m_program.sensors[sensor].watchedActuator)
        m_watchers.push_back(sensor);
    for (const Wake& wake : m_program.sensors[sensor].wakes)
        subscribe(sensor, wake);
}

void Cohort::subscribe(std::size_t sensor, const Wake& wake)
{
    listenersFor(wake).push_back({this, sensor});
    if (!wake.anyObject)
        m_rowWakes.emplace_back(wake.signal, sensor);
}

Cohort::Rule Cohort::wire(const RuleSpec& spec)
{
    Rule rule{.spec = &spec, .runsFirst = spec.controller->runsFirst()};
    m_runtime.hasFirstRules |= rule.runsFirst;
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
    for (RowSet* rows : {&m_triggered, &m_starting, &m_stopping})
        rows->resize(words);
    m_states.resize(words);
    for (SensorRun& sensor : m_sensors)
        sensor.resize(words);
    for (ActuatorRun& actuator : m_actuators)
        actuator.resize(words);
}

/// Returns false if it is sure that no row is triggered.
bool Cohort::findTriggered(const Rule& rule, bool levels)
{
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

void Cohort::wake(Timing timing) const
{
    timing == Timing::Now ? m_runtime.agenda.wakeNow(m_number) : m_runtime.agenda.wake(m_number);
}

} // namespace kiln::logic
