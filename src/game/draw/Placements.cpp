#include "game/draw/Placements.h"

#include "core/world/World.h"

namespace kiln {

void Placements::beginTick()
{
    readChanges();
    for (const Slot slot : m_moving) {
        m_places[slot].moving = false;
        settle(slot);
    }
    m_moving.clear();
    m_ticking = true;
}

void Placements::readChanges()
{
    m_places.resize(m_world->slotCount());
    // An object that is new, or under another parent, has no earlier place to come from.
    m_world->structureChanges().drain(m_structureReader, [this](Slot slot) { settle(slot); });
    m_world->column<Transform>().changes().drain(m_transformReader, [this](Slot slot) {
        if (!m_ticking)
            settle(slot);
        else if (!std::exchange(m_places[slot].moving, true))
            m_moving.push_back(slot);
    });
}

void Placements::pin(Slot slot, glm::vec3 position, glm::quat rotation)
{
    m_places.resize(m_world->slotCount());
    Place& place = m_places[slot];
    if (!std::exchange(place.pinned, true) || place.start.position != position || place.start.rotation != rotation)
        m_settled.mark(slot);
    place.start = {position, rotation};
}

void Placements::unpin(Slot slot)
{
    m_places[slot].pinned = false;
    settle(slot);
}

void Placements::settle(Slot slot)
{
    if (const Transform* now = m_world->column<Transform>().find(slot)) {
        if (!m_places[slot].pinned)
            m_places[slot].start = *now;
        m_settled.mark(slot);
    }
}

std::span<const Slot> Placements::update(float blend)
{
    readChanges();
    m_stale.clear();
    m_settled.drain(m_settledReader, [this](Slot slot) { markStale(slot); });
    for (const Slot slot : m_moving)
        markStale(slot);

    for (const Slot slot : m_stale) {
        for (Slot each = slot; each != noSlot && m_places[each].stale; each = m_world->parentOf(each))
            m_ancestors.push_back(each);
        for (; !m_ancestors.empty(); m_ancestors.pop_back())
            recompute(m_ancestors.back(), blend);
    }
    return m_stale;
}

void Placements::markStale(Slot root)
{
    if (!m_world->isAlive(root) || m_places[root].stale)
        return;
    for (Slot slot = root; slot != noSlot; slot = m_world->next(slot, root)) {
        if (!std::exchange(m_places[slot].stale, true))
            m_stale.push_back(slot);
    }
}

void Placements::recompute(Slot slot, float blend)
{
    Place& place = m_places[slot];
    const Transform& own = m_world->column<Transform>().read(slot);
    const Transform now = place.pinned ? Transform{place.start.position, place.start.rotation, own.scale} : own;
    const glm::mat4 local = (place.moving && blend < 1.0f ? Transform::mix(place.start, now, blend) : now).matrix();
    const Slot parent = m_world->parentOf(slot);
    place.matrix = parent == noSlot ? local : m_places[parent].matrix * local;
    place.stale = false;
}

} // namespace kiln
