#include "logic/run/bricks/Causes.h"

#include "logic/run/Cohort.h"
#include "logic/run/ObjectIndex.h"

#include <algorithm>

namespace kiln::logic {

using Kind = Target::Kind;

namespace {

void sortOnce(std::vector<Object>& objects)
{
    std::ranges::sort(objects, {}, &Object::slot);
    objects.erase(std::ranges::unique(objects).begin(), objects.end());
}

} // namespace

bool Causes::isKept() const
{
    return m_spec.needsHits() || m_spec.needsSources() || m_spec.target.kind == Kind::Any;
}

void Causes::note(BrickCall& call, std::span<const SensorRun* const> sensors, Row row, bool isFirstEvent)
{
    if (row >= m_causes.size())
        m_causes.resize(row + 1);
    const Object owner = call.cohort.owner(row);
    Cause& cause = m_causes[row];
    if (isFirstEvent) {
        cause.sources.clear();
        cause.hits.clear();
        cause.groups.clear();
    }
    if (isFirstEvent && m_spec.target.kind == Kind::Any) {
        const std::span<const Slot> slots = m_spec.target.objects->members();
        cause.chosen = slots.empty() ? Object() : Object(owner.world(), slots[call.tick.random() % slots.size()]);
    }

    const std::size_t sourcesBefore = cause.sources.size();
    for (const SensorRun* sensor : sensors) {
        if (!sensor->values().has(row))
            continue;
        if (m_spec.needsHits())
            sensor->findHits(row, cause.hits);
        const std::size_t known = cause.sources.size();
        if (m_spec.needsSources())
            sensor->findSources(row, call.tick.number, cause.sources);
        if (cause.sources.size() > known && m_spec.brick->duration() == Duration::Lasting
            && !sensor->spec().options.tap)
            cause.groups.push_back(sensor->group());
    }
    if (cause.sources.size() == sourcesBefore) // No sensor with a target fired, so the owner's own did.
        cause.sources.push_back(owner);
    sortOnce(cause.sources);
}

/// What lasts goes on for each source while the sensor is positive for it, as if each had the rule as its own.
void Causes::followGroups(Row row, Cause& cause)
{
    cause.sources.clear();
    for (const GroupReader* group : cause.groups)
        group->findPositives(row, cause.sources);
    sortOnce(cause.sources);
}

void Causes::gather(BrickCall& call, Row row, std::vector<Occasion>& occasions)
{
    if (row < m_causes.size() && !m_causes[row].groups.empty())
        followGroups(row, m_causes[row]);
    static const Cause none;
    const Cause& cause = row < m_causes.size() ? m_causes[row] : none;
    const Object owner = call.cohort.owner(row);
    const Object firstSource = cause.sources.empty() ? Object() : cause.sources.front();
    if (m_spec.target.kind == Kind::Hit)
        return gatherHits({{owner, {}, row}, firstSource}, cause, occasions);

    findTargets(call, owner, cause);
    const std::size_t most = m_spec.brick->duration() == Duration::OneShot ? SIZE_MAX : 1;
    for (const Object target : m_targets) {
        const Subject subject{owner, target, row};
        const Object source = m_spec.target.kind == Kind::Source ? target : firstSource;
        if (m_spec.readsHit) {
            for (const Hit& hit : std::span(cause.hits).first(std::min(most, cause.hits.size())))
                occasions.push_back({subject, source, &hit});
        } else if (m_spec.readsSource && m_spec.target.kind != Kind::Source) {
            for (const Object each : std::span(cause.sources).first(std::min(most, cause.sources.size())))
                occasions.push_back({subject, each});
        } else {
            occasions.push_back({subject, source});
        }
    }
}

void Causes::findTargets(BrickCall& call, Object owner, const Cause& cause)
{
    const Kind kind = m_spec.target.kind;
    if (kind == Kind::Source)
        m_targets = cause.sources;
    else if (kind == Kind::Any)
        m_targets.assign(1, cause.chosen);
    else
        m_spec.target.findCandidates(owner, call, m_targets);
    std::erase_if(m_targets, [&](Object target) {
        return !target
               || (kind == Kind::Others && std::ranges::binary_search(cause.sources, target.slot(), {}, &Object::slot));
    });
}

/// An object that was found twice is acted on once, unless the actuator tells its hits apart.
void Causes::gatherHits(Occasion occasion, const Cause& cause, std::vector<Occasion>& occasions) const
{
    const bool repeats = m_spec.readsHit && m_spec.brick->duration() == Duration::OneShot;
    for (const Hit& hit : cause.hits) {
        if (!hit.object || (!repeats && &*std::ranges::find(cause.hits, hit.object, &Hit::object) != &hit))
            continue;
        occasion.target = hit.object;
        occasion.hit = &hit;
        occasions.push_back(occasion);
    }
}

} // namespace kiln::logic
