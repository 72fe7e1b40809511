#include "logic/run/ObjectIndex.h"

#include "core/components/Identity.h"
#include "core/world/WorldSpace.h"

#include <algorithm>
#include <limits>

namespace kiln::logic {

Object ObjectSet::nearestTo(Object object) const
{
    World& world = object.world();
    if (m_slots.size() <= 1)
        return m_slots.empty() ? Object() : world.at(m_slots.front());
    if (std::exchange(m_mappedVersion, m_index->version()) != m_index->version())
        mapBranches(world);
    for (Slot branch = object.slot();; branch = world.parentOf(branch)) {
        if (const auto member = m_firstWithin.find(branch); member != m_firstWithin.end())
            return world.at(member->second);
    }
}

Object ObjectSet::closestTo(Object object) const
{
    World& world = object.world();
    const glm::vec3 here = worldPosition(object);
    Object closest;
    float least = std::numeric_limits<float>::infinity();
    for (const Slot slot : m_slots) {
        const Object member = world.at(slot);
        if (!member || member == object || world.isAsleep(slot))
            continue;
        if (const float distance = glm::distance(worldPosition(member), here); distance < least) {
            least = distance;
            closest = member;
        }
    }
    return closest;
}

std::int64_t ObjectSet::countAwake(const World& world) const
{
    return std::ranges::count_if(m_slots, [&world](Slot slot) { return !world.isAsleep(slot); });
}

void ObjectSet::mapBranches(const World& world) const
{
    m_firstWithin.clear();
    for (const Slot member : m_slots) {
        Slot branch = member;
        while (m_firstWithin.try_emplace(branch, member).second && branch != noSlot)
            branch = world.parentOf(branch);
    }
}

void ObjectIndex::refresh()
{
    if (!m_inUse)
        return;
    m_setsBySlot.resize(m_world.slotCount());
    m_world.column<Identity>().changes().drain(m_identityChanges, [this](Slot slot) { file(slot); });
    m_world.structureChanges().drain(m_structureChanges, [this](Slot) { ++m_version; });
}

StringList ObjectIndex::keysInUse(const Sets& sets)
{
    StringList keys;
    for (const auto& [key, set] : sets) {
        if (!set.slots().empty())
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
    for (ObjectSet* set : sets)
        set->m_slots.erase(std::ranges::lower_bound(set->m_slots, slot));
    sets.clear();

    const Identity* identity = m_world.column<Identity>().find(slot);
    if (!identity)
        return;
    const auto enter = [&](ObjectSet& set) {
        if (std::ranges::find(sets, &set) != sets.end())
            return;
        set.m_slots.insert(std::ranges::lower_bound(set.m_slots, slot), slot);
        set.m_everHadMembers = true;
        sets.push_back(&set);
    };
    enter(find(m_names, identity->name));
    for (const std::string& tag : identity->tags)
        enter(find(m_tags, tag));
}

} // namespace kiln::logic
