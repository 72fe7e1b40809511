#include "logic/run/bricks/ActuatorRun.h"

#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

void ActuatorRun::resize(std::size_t words)
{
    for (RowSet* rows : {&m_started, &m_released, &m_running, &m_acted, &m_acting})
        rows->resize(words);
    m_variants.resize(words);
}

void ActuatorRun::forget(Row row)
{
    m_running.remove(row);
    m_acted.remove(row);
    m_tasks.forget(row);
    m_variants.forget(row);
}

void ActuatorRun::replace(Row row, std::unique_ptr<Program> variant)
{
    ActuatorSpec& spec = variant->actuators.front();
    spec.site = m_spec.site;
    spec.states = m_spec.states;
    auto run = std::make_unique<ActuatorRun>(spec);
    run->resize(m_running.wordCount());

    ActuatorRun* earlier = m_variants.find(row);
    ActuatorRun& from = earlier ? *earlier : *this;
    for (const auto rows :
         {&ActuatorRun::m_started, &ActuatorRun::m_released, &ActuatorRun::m_running, &ActuatorRun::m_acted}) {
        (*run.*rows).set(row, (from.*rows).has(row));
        (from.*rows).remove(row);
    }
    const Actuator& brick = *spec.brick;
    if (const Actuator& before = *from.m_spec.brick; typeid(brick) == typeid(before))
        from.m_tasks.handOver(row, run->m_tasks);
    from.m_tasks.forget(row);
    run->m_awake = from.m_awake;
    run->m_lastTick = from.m_lastTick;
    m_variants.put(row, std::move(variant), std::move(run));
}

void ActuatorRun::follow(const States& states)
{
    for (std::size_t word = 0; m_awake && word < m_running.wordCount(); ++word)
        m_running.word(word) &= states.currentInAny(m_spec.states, word) & ~states.asleep(word);
    m_tasks.follow(states, m_spec.states);
    m_variants.forEach([&states](Row, ActuatorRun& run) { run.follow(states); });
}

void ActuatorRun::receive(BrickCall& call, std::span<const SensorRun* const> sensors, std::size_t word, Word positive,
                          Word negative)
{
    if (const Word replaced = (positive | negative) & ~m_variants.served(word)) {
        forEachRow(word, replaced, [&](Row row) {
            m_variants.find(row)->receive(call, sensors, word, positive & RowSet::bitOf(row),
                                          negative & RowSet::bitOf(row));
        });
        positive &= ~replaced;
        negative &= ~replaced;
    }
    if (call.cohort.runtime().world.hasStandings()) {
        forEachRow(word, positive, [&](Row row) {
            if (const Object owner = call.cohort.owner(row); owner && !reaches(m_spec.brick->reach(), owner.standing()))
                positive &= ~RowSet::bitOf(row);
        });
    }
    if (m_causes.isKept())
        forEachRow(word, positive, [&](Row row) { m_causes.note(call, sensors, row, !m_started.has(row)); });
    if (Observer* observer = call.cohort.observer())
        observer->started(word, positive);
    m_started.word(word) |= positive;
    m_running.word(word) &= ~negative;
    m_awake |= positive != 0;
    if (m_spec.hearsNegatives) {
        m_released.word(word) |= negative;
        m_awake |= negative != 0;
    }
}

bool ActuatorRun::act(const Tick& tick, Cohort& cohort)
{
    bool goesOn = actOwn(tick, cohort);
    m_variants.forEach([&](Row, ActuatorRun& run) {
        goesOn |= run.act(tick, cohort);
        if (run.m_lastTick > m_lastTick) {
            m_lastTick = run.m_lastTick;
            m_acted.clear();
        }
    });
    return goesOn;
}

bool ActuatorRun::actOwn(const Tick& tick, Cohort& cohort)
{
    if (!m_awake)
        return false;
    if (std::exchange(m_lastTick, tick.number) != tick.number)
        m_acted.clear();

    BrickCall call(tick, cohort, m_spec.site);
    if (m_spec.hearsNegatives)
        release(call);
    const Duration duration = m_spec.brick->duration();
    const Word anyRunning = takeEvents(duration == Duration::Lasting);
    duration == Duration::Task ? runTasks(call) : actOnRows(call);

    m_awake = duration == Duration::Task ? !m_tasks.empty() : duration == Duration::Lasting && anyRunning != 0;
    if (!m_awake)
        m_running.clear();
    return m_awake;
}

bool ActuatorRun::actedIn(std::uint64_t tick, Row row) const
{
    const ActuatorRun* variant = m_variants.find(row);
    return variant ? variant->actedIn(tick, row) : m_lastTick == tick && m_acted.has(row);
}

bool ActuatorRun::isAwake(Row row) const
{
    if (const ActuatorRun* variant = m_variants.find(row))
        return variant->isAwake(row);
    return m_spec.brick->duration() == Duration::Task ? m_tasks.has(row) : m_running.has(row);
}

/// Finds the rows that act now. What lasts acts once in a tick, however often it is started.
Word ActuatorRun::takeEvents(bool lasts)
{
    Word anyRunning = 0;
    for (std::size_t word = 0; word < m_running.wordCount(); ++word) {
        const Word started = std::exchange(m_started.word(word), 0);
        anyRunning |= m_running.word(word) |= started;
        m_acting.word(word) = lasts ? m_running.word(word) & ~m_acted.word(word) : started;
        m_acted.word(word) |= m_acting.word(word);
    }
    return anyRunning;
}

void ActuatorRun::gather(BrickCall& call, Row row)
{
    const std::size_t before = m_occasions.size();
    m_causes.gather(call, row, m_occasions);
    call.finish(row);
    if (Observer* observer = call.cohort.observer())
        observer->aimed(row, std::span(m_occasions).subspan(before));
}

/// In batches, since many owners may each have many targets.
void ActuatorRun::actOnRows(BrickCall& call)
{
    if (m_causes.isPlain())
        return m_spec.brick->actOnOwners(call, m_acting, call.cohort.owners());
    constexpr std::size_t batchSize = 256;
    const auto flush = [&] {
        m_spec.brick->actOnTargets(call, m_occasions);
        m_occasions.clear();
    };
    m_acting.forEach([&](Row row) {
        gather(call, row);
        if (m_occasions.size() >= batchSize)
            flush();
    });
    flush();
}

void ActuatorRun::runTasks(BrickCall& call)
{
    m_acting.forEach([&](Row row) {
        gather(call, row);
        m_tasks.fire(row, m_occasions);
        m_occasions.clear();
    });
    m_tasks.run(*m_spec.brick, call, m_running);
}

void ActuatorRun::release(BrickCall& call)
{
    for (std::size_t word = 0; word < m_released.wordCount(); ++word) {
        forEachRow(word, std::exchange(m_released.word(word), 0) & ~m_started.word(word), [&](Row row) {
            m_causes.gather(call, row, m_occasions);
            for (const Occasion& occasion : m_occasions) {
                call.turnTo(occasion);
                m_spec.brick->release(call, occasion);
            }
            call.finish(row);
            m_occasions.clear();
        });
    }
}

} // namespace kiln::logic
