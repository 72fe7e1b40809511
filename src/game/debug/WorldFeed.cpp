#include "game/debug/WorldFeed.h"

#include "core/components/Transform.h"

#include <ranges>

namespace kiln {

void ObjectNews::applyTo(World& world) const
{
    Object object = world.find(id);
    if (kind == Kind::Ended)
        return world.destroy(object);
    if (kind == Kind::Changed) {
        const Object above = world.find(parent);
        if (!object)
            object = world.create(id, above);
        else if (object.parent() != above && !(above && world.isWithin(above.slot(), object.slot())))
            world.setParent(object, above);
        world.setAsleep(object.slot(), isAsleep);
        const Record before = object.snapshot();
        for (const Record::Entry& entry : before.entries()) {
            if (!values.find(entry.key))
                object.set(entry.key, std::nullopt);
        }
    }
    for (const Record::Entry& entry : object ? values.entries() : std::span<const Record::Entry>())
        object.set(entry.key, entry.value);
}

void WorldFeed::follow(World& world)
{
    m_world = &world;
    m_readers.clear();
    m_ids.clear();
    noteChanges();
    m_atFirst = {m_ids.begin(), m_ids.end()};
    m_due.assign(world.slotCount(), ObjectNews::Kind::None);
    m_doubtful.assign(m_told.begin(), m_told.end());
    for (const ObjectId id : m_told) {
        if (const Object object = world.find(id))
            note(object.slot(), ObjectNews::Kind::Changed);
    }
}

void WorldFeed::note(Slot slot, ObjectNews::Kind kind)
{
    m_due[slot] = std::max(m_due[slot], kind);
}

void WorldFeed::noteChanges()
{
    m_ids.resize(m_world->slotCount());
    m_due.resize(m_world->slotCount());
    const auto drain = [this](const ChangeSet& changes, ObjectNews::Kind kind) {
        changes.drain(m_readers[&changes], [&](Slot slot) { note(slot, kind); });
    };
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        drain(m_world->column(component).changes(),
              &component == &componentType<Transform>() ? ObjectNews::Kind::Moved : ObjectNews::Kind::Changed);
    }
    for (const Name name : m_world->propertyNames())
        drain(m_world->property(name).changes(), ObjectNews::Kind::Changed);
    drain(m_world->sleepChanges(), ObjectNews::Kind::Changed);

    m_world->structureChanges().drain(m_readers[&m_world->structureChanges()], [this](Slot root) {
        if (const ObjectId was = std::exchange(m_ids[root], m_world->idOf(root)); !was.empty())
            m_doubtful.push_back(was);
        // The listener may lose the whole branch along with a former parent.
        for (Slot slot = root; m_world->isAlive(slot); slot = m_world->next(slot, root))
            note(slot, ObjectNews::Kind::Changed);
    });
}

void WorldFeed::tell(Slot slot, std::vector<ObjectNews>& news)
{
    const Object object = m_world->at(slot);
    const ObjectNews::Kind kind = std::exchange(m_due[slot], ObjectNews::Kind::None);
    if (kind == ObjectNews::Kind::None || !object)
        return;
    Record values;
    if (kind == ObjectNews::Kind::Changed) {
        values = object.snapshot();
    } else {
        const ComponentType& transform = componentType<Transform>();
        for (const FieldInfo& field : transform.type->fields)
            values.add({transform.keyOf(field), field.get(&object.read<Transform>())});
    }
    const Object parent = object.parent();
    news.push_back({kind, object.id(), parent ? parent.id() : ObjectId(), m_world->isAsleep(slot), std::move(values)});
    m_told.insert(object.id());
}

std::vector<ObjectNews> WorldFeed::take(std::size_t most)
{
    noteChanges();
    std::vector<ObjectNews> news;
    for (const ObjectId id : std::exchange(m_doubtful, {})) {
        if (m_world->find(id))
            continue;
        news.push_back({ObjectNews::Kind::Ended, id});
        if (m_atFirst.contains(id))
            m_told.insert(id);
        else
            m_told.erase(id);
    }

    const std::size_t limit = news.size() + most;
    std::vector<Slot> line;
    for (std::size_t left = m_due.size(); left > 0 && news.size() < limit; --left) {
        m_next = (m_next + 1) % m_world->slotCount();
        if (m_due[m_next] == ObjectNews::Kind::None)
            continue;
        line.clear();
        for (Slot slot = m_next; slot != noSlot; slot = m_world->parentOf(slot))
            line.push_back(slot);
        for (const Slot slot : line | std::views::reverse)
            tell(slot, news);
    }
    return news;
}

} // namespace kiln
