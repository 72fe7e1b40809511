#include "core/world/World.h"

#include "core/components/Identity.h"
#include "core/components/Logic.h"
#include "core/components/Transform.h"

namespace kiln {

World::World()
{
    for (const ComponentType& component : ComponentRegistry::instance().all())
        addColumn(component);
}

ColumnBase& World::addColumn(const ComponentType& component)
{
    m_components.resize(std::max(m_components.size(), component.index + 1));
    return *(m_components[component.index] = component.makeColumn());
}

World::~World()
{
    // A service may use those that were made before it.
    while (!m_services.empty())
        m_services.pop_back();
}

void* World::findService(std::type_index type) const
{
    for (const auto& [known, service] : m_services) {
        if (known == type)
            return service.get();
    }
    return nullptr;
}

Object World::create(ObjectId id, Object parent)
{
    assert(!id.empty() && !m_slotsById.contains(id));
    if (m_freeSlots.empty()) {
        m_freeSlots.push_back(slotCount());
        m_nodes.emplace_back();
    }
    const Slot slot = m_freeSlots.back();
    m_freeSlots.pop_back();
    m_nodes[slot].id = id;
    m_slotsById.emplace(id, slot);
    link(slot, parent ? parent.slot() : noSlot, noSlot);
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (component.type->required)
            column(component).ensureErased(slot);
    }
    return {*this, slot};
}

void World::destroy(Object object)
{
    if (!object)
        return;
    const Slot root = object.slot();
    const std::size_t firstFreed = m_freeSlots.size();
    for (Slot slot = root; slot != noSlot; slot = next(slot, root))
        m_freeSlots.push_back(slot);
    unlink(root);

    for (const Slot slot : std::span(m_freeSlots).subspan(firstFreed)) {
        for (const std::unique_ptr<ColumnBase>& component : m_components) {
            if (component)
                component->remove(slot);
        }
        for (auto& [name, values] : m_properties)
            values.remove(slot);
        m_slotsById.erase(m_nodes[slot].id);
        m_nodes[slot] = {.generation = m_nodes[slot].generation + 1};
        m_structureChanges.mark(slot);
    }
}

void World::destroyLater(Object object)
{
    if (!object || !object.standing().isCopy())
        m_doomed.push_back(object);
}

void World::destroyDoomed()
{
    for (const Object object : m_doomed)
        destroy(object);
    m_doomed.clear();
}

void World::setParent(Object object, Object parent, Object before)
{
    const Slot family = parent ? parent.slot() : noSlot;
    const bool isSibling = before && before != object && parentOf(before.slot()) == family;
    unlink(object.slot());
    link(object.slot(), family, isSibling ? before.slot() : noSlot);
}

void World::setAsleep(Slot slot, bool asleep)
{
    if (std::exchange(m_nodes[slot].asleep, asleep) != asleep)
        m_sleepChanges.mark(slot);
}

void World::setStanding(Slot slot, Standing standing)
{
    const Standing before = std::exchange(m_nodes[slot].standing, standing);
    if (before == standing)
        return;
    m_hasStandings = true;
    m_sleepChanges.mark(slot);
    if (before.role != standing.role && column<Logic>().has(slot))
        column<Logic>().write(slot); // Whether it runs here may have changed.
}

bool World::isWithin(Slot slot, Slot root) const
{
    while (slot != root && slot != noSlot)
        slot = parentOf(slot);
    return slot == root;
}

bool World::comesBefore(Slot a, Slot b) const
{
    const auto depthOf = [this](Slot slot) {
        int depth = 0;
        for (; slot != noSlot; slot = parentOf(slot))
            ++depth;
        return depth;
    };
    const int lead = depthOf(a) - depthOf(b);
    for (int step = 0; step < std::abs(lead); ++step)
        (lead > 0 ? a : b) = parentOf(lead > 0 ? a : b);
    if (a == b)
        return lead < 0;
    for (; parentOf(a) != parentOf(b); b = parentOf(b))
        a = parentOf(a);
    // Looking both ways ends as soon as the other sibling, or either end of the list, is found.
    for (Slot later = a, earlier = a;;) {
        later = m_nodes[later].next;
        earlier = m_nodes[earlier].previous;
        if (later == b || earlier == noSlot)
            return true;
        if (earlier == b || later == noSlot)
            return false;
    }
}

Object World::find(ObjectId id)
{
    const auto found = m_slotsById.find(id);
    return found == m_slotsById.end() ? Object() : Object(*this, found->second);
}

Object World::findByName(std::string_view name)
{
    const Column<Identity>& identities = column<Identity>();
    for (Slot slot = first(); slot != noSlot; slot = next(slot)) {
        if (identities.read(slot).name == name)
            return {*this, slot};
    }
    return {};
}

Slot World::next(Slot slot, Slot root) const
{
    if (m_nodes[slot].firstChild != noSlot)
        return m_nodes[slot].firstChild;
    for (; slot != root; slot = m_nodes[slot].parent) {
        if (m_nodes[slot].next != noSlot)
            return m_nodes[slot].next;
    }
    return noSlot;
}

glm::mat4 World::worldMatrix(Slot slot) const
{
    const Column<Transform>& transforms = column<Transform>();
    glm::mat4 matrix = transforms.read(slot).matrix();
    for (Slot above = parentOf(slot); above != noSlot; above = parentOf(above))
        matrix = transforms.read(above).matrix() * matrix;
    return matrix;
}

Column<Value>& World::property(Name name)
{
    const auto [place, added] = m_properties.try_emplace(name);
    if (added)
        m_propertyNames.push_back(name);
    return place->second;
}

const Column<Value>* World::findProperty(Name name) const
{
    const auto found = m_properties.find(name);
    return found == m_properties.end() ? nullptr : &found->second;
}

void World::link(Slot slot, Slot parent, Slot before)
{
    Node& node = m_nodes[slot];
    Node& family = familyOf(parent);
    node.parent = parent;
    node.next = before;
    node.previous = std::exchange(before == noSlot ? family.lastChild : m_nodes[before].previous, slot);
    (node.previous == noSlot ? family.firstChild : m_nodes[node.previous].next) = slot;
    m_structureChanges.mark(slot);
}

void World::unlink(Slot slot)
{
    const Node& node = m_nodes[slot];
    Node& family = familyOf(node.parent);
    (node.previous == noSlot ? family.firstChild : m_nodes[node.previous].next) = node.next;
    (node.next == noSlot ? family.lastChild : m_nodes[node.next].previous) = node.previous;
}

} // namespace kiln
