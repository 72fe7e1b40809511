#include "logic/run/bricks/GroupReader.h"

#include "logic/run/Cohort.h"

#include <algorithm>

namespace kiln::logic {

/// Gives their indices.
template <class Visit>
void GroupReader::forEachSource(std::span<const Member> members, std::uint64_t tick, const Visit& visit) const
{
    const bool onlyNews = !m_spec.options.pulse && std::ranges::count(members, tick, &Member::triggeredAt) > 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (onlyNews ? members[i].triggeredAt == tick : members[i].positive)
            visit(i);
    }
}

Reading GroupReader::read(BrickCall& call, Row row, bool restarted, std::vector<Hit>* hits)
{
    if (row >= m_members.size())
        m_members.resize(row + 1);
    std::vector<Member>& members = m_members[row];
    if (restarted)
        members.clear();
    updateMembers(members, call, row);

    const Object owner = call.cohort.owner(row);
    m_hits.resize(hits ? members.size() : 0);
    m_probes.clear();
    for (Member& member : members) {
        member.triggeredAt = 0; // A follow-up must not take an earlier step's sources for its own.
        std::vector<Hit>* found = hits ? &m_hits[m_probes.size()] : nullptr;
        if (found)
            found->clear();
        m_probes.push_back({{owner, member.object, row}, std::exchange(member.isNew, false), &member.memory, found});
    }
    m_spec.brick->sense(call, m_probes);

    const Reading all = combine(members, call.tick.number);
    if (hits)
        forEachSource(members, call.tick.number,
                      [&](std::size_t i) { std::ranges::move(m_hits[i], std::back_inserter(*hits)); });
    return all;
}

bool GroupReader::peek(const SensorSpec& spec, BrickCall& call, Row row)
{
    const Object owner = call.cohort.owner(row);
    std::vector<Object> targets;
    spec.target.findCandidates(owner, call, targets);
    call.finish(row);
    const auto holds = [&](Object target) {
        Probe probe{{owner, target, row}};
        spec.brick->sense(call, {&probe, 1});
        return probe.reading.positive;
    };
    return spec.target.kind == Target::Kind::All ? !targets.empty() && std::ranges::all_of(targets, holds)
                                                 : std::ranges::any_of(targets, holds);
}

void GroupReader::findSources(Row row, std::uint64_t tick, std::vector<Object>& sources) const
{
    if (row < m_members.size())
        forEachSource(m_members[row], tick, [&](std::size_t i) { sources.push_back(m_members[row][i].object); });
}

void GroupReader::findPositives(Row row, std::vector<Object>& positives) const
{
    for (const Member& member : row < m_members.size() ? m_members[row] : std::span<const Member>()) {
        if (member.positive)
            positives.push_back(member.object);
    }
}

/// Members that stay keep what is known about them.
void GroupReader::updateMembers(std::vector<Member>& members, BrickCall& call, Row row)
{
    m_spec.target.findCandidates(call.cohort.owner(row), call, m_targets);
    call.finish(row);
    if (std::ranges::equal(members, m_targets, {}, &Member::object))
        return;
    m_previous.clear();
    std::swap(m_previous, members);
    auto old = m_previous.begin();
    for (const Object target : m_targets) {
        while (old != m_previous.end() && old->object.slot() < target.slot())
            ++old;
        members.push_back(old != m_previous.end() && old->object == target ? std::move(*old) : Member{target});
    }
}

Reading GroupReader::combine(std::span<Member> members, std::uint64_t tick) const
{
    Reading all;
    std::size_t positives = 0;
    bool triggered = false;
    bool quiet = !members.empty();
    for (std::size_t i = 0; i < members.size(); ++i) {
        const Reading& one = m_probes[i].reading;
        const bool changed = std::exchange(members[i].positive, one.positive) != one.positive;
        if (one.positive && one.triggers(changed)) {
            members[i].triggeredAt = tick;
            triggered = true;
        }
        positives += one.positive ? 1 : 0;
        quiet &= one.trigger == Reading::Trigger::Never;
        if (one.again != 0 && (all.again == 0 || one.again < all.again))
            all.again = one.again;
    }
    all.positive = positives > 0 && (m_spec.target.kind != Target::Kind::All || positives == members.size());
    // Each target that turns positive is news, even while another holds the sensor positive.
    if (all.positive && triggered)
        all.trigger = Reading::Trigger::Always;
    else if (quiet)
        all.trigger = Reading::Trigger::Never;
    return all;
}

} // namespace kiln::logic
