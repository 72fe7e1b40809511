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
    if (!std::exchange(m_awake, false))
        return false;
    const bool lasts = m_spec.brick->lasts();
    BrickCall call(tick, cohort, m_spec.site);
    for (std::size_t word = 0; word < m_started.wordCount(); ++word) {
        const Word rows = std::exchange(m_started.word(word), 0) | m_running.word(word);
        if (rows == 0)
            continue;
        m_running.word(word) = lasts ? rows : 0;
        m_awake = lasts;
        if (m_spec.target.kind == Target::Kind::Self)
            actOnOwners(call, word, rows);
        else
            forEachRow(word, rows, [&](Row row) { actOnTargets(call, row); });
    }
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

void ActuatorRun::actOnOwners(BrickCall& call, std::size_t word, Word rows)
{
    m_subjects.resize(std::popcount(rows));
    auto next = m_subjects.begin();
    forEachRow(word, rows, [&](Row row) {
        const Object owner = call.cohort.owner(row);
        *next++ = {owner, owner, row};
    });
    m_spec.brick->act(call, m_subjects);
}

void ActuatorRun::actOnTargets(BrickCall& call, Row row)
{
    const Object owner = call.cohort.owner(row);
    const Target::Kind kind = m_spec.target.kind;
    if (picksTargets() && kind != Target::Kind::Others)
        m_targets = m_picks[row];
    else
        m_spec.target.findCandidates(owner, m_targets);

    m_subjects.clear();
    for (const Object target : m_targets) {
        const bool isLeftOut =
            kind == Target::Kind::Others && std::ranges::binary_search(m_picks[row], target.slot(), {}, &Object::slot);
        if (target && !isLeftOut)
            m_subjects.push_back({owner, target, row});
    }
    m_spec.brick->act(call, m_subjects);
}

} // namespace kiln::logic
