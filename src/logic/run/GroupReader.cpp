#include "logic/run/GroupReader.h"

#include "logic/run/Cohort.h"

namespace kiln::logic {

Reading GroupReader::read(BrickCall& call, Row row, bool restarted)
{
    if (row >= m_members.size())
        m_members.resize(row + 1);
    std::vector<Member>& members = m_members[row];
    if (restarted)
        members.clear();
    const Object owner = call.cohort.owner(row);
    updateMembers(members, owner);

    m_probes.clear();
    for (Member& member : members)
        m_probes.push_back({{owner, member.object, row}, std::exchange(member.isNew, false), &member.memory});
    m_spec.brick->sense(call, m_probes);
    return combine(members, call.tick.number);
}

void GroupReader::findSources(Row row, std::uint64_t tick, std::vector<Object>& sources) const
{
    const std::vector<Member>& members = m_members[row];
    const bool onlyNews = !m_spec.options.pulse && std::ranges::count(members, tick, &Member::triggeredAt) > 0;
    for (const Member& member : members) {
        if (onlyNews ? member.triggeredAt == tick : member.positive)
            sources.push_back(member.object);
    }
}

/// Members that stay keep what is known about them.
void GroupReader::updateMembers(std::vector<Member>& members, Object owner)
{
    m_spec.target.findCandidates(owner, m_targets);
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
        if (one.hit)
            all.hit = one.hit;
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
