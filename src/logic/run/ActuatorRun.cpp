#include "logic/run/ActuatorRun.h"

#include "logic/run/Cohort.h"
#include "logic/run/ObjectIndex.h"

namespace kiln::logic {

void ActuatorRun::resize(std::size_t words)
{
    m_started.resize(words);
    m_running.resize(words);
    if (picksTargets())
        m_picks.resize(words * rowsPerWord);
}

void ActuatorRun::follow(const States& states)
{
    for (std::size_t word = 0; m_awake && word < m_running.wordCount(); ++word)
        m_running.word(word) &= states.currentInAny(m_spec.states, word);
}

void ActuatorRun::receive(BrickCall& call, std::span<const SensorRun* const> sensors, std::size_t word, Word positive,
                          Word negative)
{
    if (picksTargets())
        forEachRow(word, positive, [&](Row row) { pickTargets(call, sensors, row); });
    m_started.word(word) |= positive;
    m_running.word(word) &= ~negative;
    m_awake |= positive != 0;
}

bool ActuatorRun::act(const Tick& tick, Cohort& cohort)
{
    if (!m_awake)
        return false;
    Word anyRunning = 0;
    for (std::size_t word = 0; word < m_running.wordCount(); ++word) {
        m_running.word(word) |= std::exchange(m_started.word(word), 0);
        anyRunning |= m_running.word(word);
    }

    BrickCall call(tick, cohort, m_spec.site);
    if (m_spec.target.kind == Target::Kind::Self)
        m_spec.brick->actOnOwners(call, m_running, cohort.owners());
    else
        actOnTargets(call);

    m_awake = anyRunning != 0 && m_spec.brick->lasts();
    if (!m_awake)
        m_running.clear();
    return m_awake;
}

bool ActuatorRun::picksTargets() const
{
    const Target::Kind kind = m_spec.target.kind;
    return kind != Target::Kind::Self && kind != Target::Kind::Named && kind != Target::Kind::All;
}

void ActuatorRun::pickTargets(BrickCall& call, std::span<const SensorRun* const> sensors, Row row)
{
    const Object owner = call.cohort.owner(row);
    std::vector<Object>& picks = m_picks[row];
    const bool isFirstEvent = !m_started.has(row);
    if (isFirstEvent)
        picks.clear();

    if (m_spec.target.kind == Target::Kind::Any) {
        const std::span<const Slot> slots = m_spec.target.objects->slots();
        if (isFirstEvent && !slots.empty())
            picks.emplace_back(owner.world(), slots[call.tick.random() % slots.size()]);
        return;
    }

    const bool wantsHit = m_spec.target.kind == Target::Kind::Hit;
    const std::size_t before = picks.size();
    for (const SensorRun* sensor : sensors) {
        if (sensor->values().has(row))
            wantsHit ? sensor->findHit(row, picks) : sensor->findSources(row, call.tick.number, picks);
    }
    if (picks.size() == before && !wantsHit) // No sensor with a target fired, so the owner's own did.
        picks.push_back(owner);
    std::ranges::sort(picks, {}, &Object::slot);
    picks.erase(std::ranges::unique(picks).begin(), picks.end());
}

/// In batches, since many owners may each have many targets.
void ActuatorRun::actOnTargets(BrickCall& call)
{
    constexpr std::size_t batchSize = 256;
    const auto flush = [&] {
        m_spec.brick->actOnTargets(call, m_subjects);
        m_subjects.clear();
    };
    m_running.forEach([&](Row row) {
        gatherTargets(call.cohort.owner(row), row);
        if (m_subjects.size() >= batchSize)
            flush();
    });
    flush();
}

void ActuatorRun::gatherTargets(Object owner, Row row)
{
    const Target::Kind kind = m_spec.target.kind;
    if (picksTargets() && kind != Target::Kind::Others)
        m_targets = m_picks[row];
    else
        m_spec.target.findCandidates(owner, m_targets);

    for (const Object target : m_targets) {
        const bool isLeftOut =
            kind == Target::Kind::Others && std::ranges::binary_search(m_picks[row], target.slot(), {}, &Object::slot);
        if (target && !isLeftOut)
            m_subjects.push_back({owner, target, row});
    }
}

} // namespace kiln::logic
