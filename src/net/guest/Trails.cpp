#include "net/guest/Trails.h"

#include "net/Limits.h"

#include <algorithm>

namespace kiln::net {

void Trails::add(NetId id, std::uint64_t tick, const Transform& transform)
{
    constexpr std::size_t longest = 128;
    const auto when = static_cast<double>(tick);
    std::vector<Sample>& trail = wake(id);
    const auto place = std::ranges::lower_bound(trail, when, {}, &Sample::tick);
    if (place == trail.end() || (place->tick != when && !place->isPinned))
        trail.insert(place, {when, transform});
    if (trail.size() > longest)
        trail.erase(trail.begin());
}

void Trails::pin(NetId id, std::uint64_t tick, const Transform& transform)
{
    const auto when = static_cast<double>(tick);
    std::vector<Sample>& trail = wake(id);
    trail.erase(trail.begin(), std::ranges::upper_bound(trail, when, {}, &Sample::tick));
    trail.insert(trail.begin(), {when, transform, true});
}

std::vector<Trails::Sample>& Trails::wake(NetId id)
{
    Trail& trail = m_trails[id];
    if (!std::exchange(trail.isBusy, true))
        m_busy.push_back(id);
    return trail.samples;
}

void Trails::removeAll(const Roll& roll)
{
    std::erase_if(m_trails, [&roll](const auto& each) { return roll.has(each.first); });
    m_writes = {};
}

void Trails::show(World& world, const Roll& roll, double tick)
{
    Column<Transform>& transforms = world.column<Transform>();
    transforms.changes().drain(m_writes, [&](Slot slot) {
        if (const Roll::Entry* entry = roll.at(slot); entry && m_trails.contains(entry->id))
            wake(entry->id);
    });
    std::erase_if(m_busy, [&](NetId id) {
        const auto found = m_trails.find(id);
        if (found == m_trails.end())
            return true;
        std::vector<Sample>& trail = found->second.samples;
        while (trail.size() > 1 && trail[1].tick <= tick)
            trail.erase(trail.begin());
        const bool isOver = trail.back().tick <= tick;
        found->second.isBusy = !isOver;
        const Object object = roll.find(id);
        if (object && object.standing().role == Standing::Role::Followed) {
            if (const Transform now = at(trail, tick); now != transforms.read(object.slot()))
                transforms.write(object.slot()) = now;
        } else if (isOver) {
            m_trails.erase(found);
        }
        return isOver;
    });
    transforms.changes().any(m_writes);
}

Transform Trails::at(std::span<const Sample> trail, double tick)
{
    constexpr float fastest = 100.0f / 60; // Metres a tick. What goes further has been put there.
    const Sample& before = trail.front();
    if (trail.size() == 1)
        return before.transform;
    const Sample& after = trail[1];
    // One that has rested set off within the last snapshot.
    const double start = before.isPinned ? std::max(before.tick, after.tick - ticksPerSnapshot) : before.tick;
    const auto ticks = static_cast<float>(after.tick - start);
    if (tick <= start || glm::distance(before.transform.position, after.transform.position) > fastest * ticks)
        return before.transform;
    return Transform::mix(before.transform, after.transform, static_cast<float>(tick - start) / ticks);
}

} // namespace kiln::net
