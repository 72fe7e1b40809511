#include "core/scene/SceneInstance.h"

#include "core/base/Overloaded.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/components/Logic.h"
#include "core/components/PrefabLink.h"
#include "core/prefab/Expansion.h"

namespace kiln {

SceneInstance::SceneInstance(const Scene& scene, PrefabLibrary* prefabs) : m_scene(&scene), m_prefabs(prefabs)
{
    const ProfileZone zone("Instantiate scene");
    add(expand(scene, {}, prefabs), {});
}

Object SceneInstance::create(ObjectId id, const Part& origin, Object parent)
{
    ObjectId unique = id;
    for (int number = 2; m_world.find(unique); ++number)
        unique = concat(id, '#', number);
    const Object object = m_world.create(unique, parent);
    m_origins.resize(m_world.slotCount());
    m_origins[object.slot()] = {object, origin};
    return object;
}

void SceneInstance::add(std::span<const Part> parts, Object parent, const std::function<bool(const Part&)>& skips)
{
    std::vector<Object> made;
    for (const Part& part : parts) {
        const bool isTop = part.parent == Part::noParent;
        if ((!isTop && !made[part.parent]) || (skips && skips(part))) {
            made.emplace_back();
            continue;
        }
        made.push_back(create(part.id(), part, isTop ? parent : made[part.parent]));
        part.applyTo(made.back());
    }
}

const Part* SceneInstance::originOf(Slot slot) const
{
    return slot < m_origins.size() && m_origins[slot].object ? &m_origins[slot].part : nullptr;
}

Location SceneInstance::locate(Slot slot, FieldKey key) const
{
    const Part* origin = originOf(slot);
    return origin ? origin->locate(key) : Location{m_scene->file};
}

void SceneInstance::follow(const Scene& edited, const Edit& edit)
{
    if (const auto* set = std::get_if<SetField>(&edit))
        return followField(edited, *set);
    if (&edited != m_scene)
        return;
    std::visit(Overloaded{
                   [this](const AddObjects& add) { addBranch(add.objects.front().id); },
                   [this](const RemoveObject& remove) { followStructure(remove.object); },
                   [this](const MoveObject& move) { followStructure(move.object); },
                   [](const auto&) {},
               },
               edit);
}

void SceneInstance::followField(const Scene& edited, const SetField& edit)
{
    if (m_prefabs && &edited == m_scene
        && (edit.key == PrefabLink::prefabKey || edit.key == PrefabLink::overridesKey)) {
        const SceneObject& written = *edited.find(edit.object);
        return rebuild(edit.key == PrefabLink::overridesKey && !written.parent.empty() ? written.parent : edit.object);
    }
    const Object object = m_world.find(edit.object);
    const Part* origin = object ? originOf(object.slot()) : nullptr;
    if (!origin || origin->scene != &edited)
        return;
    // The scene holds the value as converted to the field's type. A component lasts while any of its keys does.
    if (const Value* value = origin->find(edit.key))
        return object.set(edit.key, *value);
    if (!edit.key.isComponent())
        object.set(edit.key, std::nullopt);
    if (edit.key.isProperty() && object.find<Logic>())
        object.write<Logic>(); // If its logic declares the property, that gives it its default again.
    if (!edit.key.isProperty() && !origin->hasGroup(edit.key.group))
        object.set(FieldKey::component(edit.key.group), std::nullopt);
}

/// For an object that the scene has moved or removed.
void SceneInstance::followStructure(ObjectId id)
{
    const Object object = m_world.find(id);
    const Part* origin = object ? originOf(object.slot()) : nullptr;
    const SceneObject* written = m_scene->find(id);
    if (origin && origin->path != origin->source && !origin->source.empty()) {
        // The part that it stood for stays in its instance, whose id begins the part's path.
        Object instance = object.parent();
        while (instance
               && !(m_scene->find(instance.id()) && origin->path.text().starts_with(instance.id().text() + '/')))
            instance = instance.parent();
        m_world.destroy(object);
        if (instance)
            rebuild(instance.id());
    } else if (!written) {
        m_world.destroy(object);
    }
    if (written && m_prefabs && isOverride(*written))
        rebuild(id);
    else if (written)
        place(id);
}

void SceneInstance::addBranch(ObjectId root)
{
    const SceneObject& written = *m_scene->find(root);
    if (m_prefabs && isOverride(written) && !written.parent.empty())
        return rebuild(written.parent);
    const Object parent = m_world.find(written.parent);
    if (!parent && !written.parent.empty())
        return;
    add(expand(*m_scene, root, m_prefabs), parent,
        [this](const Part& part) { return static_cast<bool>(m_world.find(part.id())); });
    place(root);
}

/// Makes an object and all below it anew. An override can only be made along with its instance.
void SceneInstance::rebuild(ObjectId id)
{
    const SceneObject* written = m_scene->find(id);
    while (isOverride(*written) && !written->parent.empty())
        written = m_scene->find(written->parent);
    m_world.destroy(m_world.find(written->id));
    addBranch(written->id);
}

void SceneInstance::rebuildInstances()
{
    for (const ObjectId id : m_scene->subtree({})) {
        if (m_scene->find(id)->record.find(PrefabLink::prefabKey) && m_world.find(id))
            rebuild(id);
    }
}

/// Gives an object the place in the tree that it has in the scene.
void SceneInstance::place(ObjectId id)
{
    if (const Object object = m_world.find(id)) {
        const Object parent = m_world.find(m_scene->find(id)->parent);
        // Play may have put the new parent below it.
        if (!parent || !m_world.isWithin(parent.slot(), object.slot()))
            m_world.setParent(object, parent, m_world.find(m_scene->nextSibling(id)));
    }
}

} // namespace kiln
