#include "logic/run/ObjectIndex.h"

#include "core/components/Identity.h"
#include "core/world/WorldSpace.h"

#include <algorithm>
#include <limits>

namespace kiln::logic {

namespace {

/// The first of the closest among the live objects in `slots` that `counts` takes.
template <class Test> Object closestAmong(std::span<const Slot> slots, Object object, const Test& counts)
{
    const glm::vec3 here = worldPosition(object);
    Object closest;
    float least = std::numeric_limits<float>::infinity();
    for (const Slot slot : slots) {
        const Object member = object.world().at(slot);
        if (!member || !counts(member))
            continue;
        if (const float distance = glm::distance(worldPosition(member), here); !closest || distance < least) {
            least = distance;
            closest = member;
        }
    }
    return closest;
}

} // namespace

Object ObjectSet::nearestTo(Object object) const
{
    World& world = object.world();
    if (m_slots.size() <= 1)
        return m_slots.empty() ? Object() : world.at(m_slots.front());
    if (std::exchange(m_mappedVersion, m_index->version()) != m_index->version())
        mapBranches(world);
    for (Slot branch = object.slot();; branch = world.parentOf(branch)) {
        const auto found = m_highestWithin.find(branch);
        if (found == m_highestWithin.end())
            continue;
        const std::vector<Slot>& slots = found->second.members;
        if (slots.size() == 1)
            return world.at(slots.front());
        // To what each machine runs for itself, such as a camera, "Player" is that machine's.
        const auto isHere = [](Object member) { return !member.standing().isOthers; };
        const bool prefersOwn = world.hasStandings() && !object.standing().isShared();
        const Object own = prefersOwn ? closestAmong(slots, object, isHere) : Object();
        return own ? own : closestAmong(slots, object, [](Object) { return true; });
    }
}

Object ObjectSet::closestTo(Object object) const
{
    return closestAmong(m_slots, object, [object](Object member) {
        return member != object && !member.world().isAsleep(member.slot());
    });
}

std::int64_t ObjectSet::countAwake(const World& world) const
{
    return std::ranges::count_if(m_slots, [&world](Slot slot) { return !world.isAsleep(slot); });
}

void ObjectSet::mapBranches(const World& world) const
{
    m_highestWithin.clear();
    for (const Slot member : m_slots) {
        Slot branch = member;
        for (int depth = 0;; ++depth, branch = world.parentOf(branch)) {
            Highest& highest = m_highestWithin[branch];
            if (highest.members.empty() || depth < highest.depth)
                highest = {depth, {member}};
            else if (depth == highest.depth)
                highest.members.push_back(member);
            if (branch == noSlot)
                break;
        }
    }
}

/// Both lists are in rising order.
void ObjectSet::applyChanges()
{
    if (!m_leaving.empty()) {
        const auto leaves = [this](Slot slot) { return std::ranges::binary_search(m_leaving, slot); };
        const auto first = std::ranges::lower_bound(m_slots, m_leaving.front());
        m_slots.erase(std::remove_if(first, m_slots.end(), leaves), m_slots.end());
    }
    if (!m_entering.empty()) {
        const auto added = m_slots.insert(m_slots.end(), m_entering.begin(), m_entering.end());
        std::inplace_merge(std::lower_bound(m_slots.begin(), added, *added), added, m_slots.end());
        m_everHadMembers = true;
    }
    m_leaving.clear();
    m_entering.clear();
}

void ObjectIndex::refresh()
{
    if (!m_inUse)
        return;
    m_setsBySlot.resize(m_world.slotCount());
    m_world.column<Identity>().changes().drain(m_identityChanges, [this](Slot slot) { file(slot); });
    for (ObjectSet* set : m_changedSets)
        set->applyChanges();
    m_changedSets.clear();
    m_world.structureChanges().drain(m_structureChanges, [this](Slot) { ++m_version; });
}

StringList ObjectIndex::keysInUse(const Sets& sets)
{
    StringList keys;
    for (const auto& [key, set] : sets) {
        if (!set.members().empty())
            keys.push_back(key);
    }
    std::ranges::sort(keys);
    return keys;
}

ObjectSet& ObjectIndex::find(Sets& sets, const std::string& key)
{
    if (!std::exchange(m_inUse, true))
        refresh();
    return sets.try_emplace(key, *this).first->second;
}

void ObjectIndex::file(Slot slot)
{
    ++m_version;
    std::vector<ObjectSet*>& sets = m_setsBySlot[slot];
    const auto changed = [this](ObjectSet& set) -> ObjectSet& {
        if (set.m_leaving.empty() && set.m_entering.empty())
            m_changedSets.push_back(&set);
        return set;
    };
    for (ObjectSet* set : sets)
        changed(*set).m_leaving.push_back(slot);
    sets.clear();

    const Identity* identity = m_world.column<Identity>().find(slot);
    if (!identity)
        return;
    const auto enter = [&](ObjectSet& set) {
        if (std::ranges::find(sets, &set) != sets.end())
            return;
        changed(set).m_entering.push_back(slot);
        sets.push_back(&set);
    };
    enter(find(m_names, identity->name));
    for (const std::string& tag : identity->tags)
        enter(find(m_tags, tag));
}

} // namespace kiln::logic
