#include "core/scene/SceneInstance.h"

#include "core/base/Overloaded.h"
#include "core/base/Profiler.h"

namespace kiln {

SceneInstance::SceneInstance(const Scene& scene) : m_scene(&scene)
{
    const ProfileZone zone("Instantiate scene");
    instantiate({});
}

void SceneInstance::follow(const Edit& edit)
{
    const Overloaded follower{
        [this](const SetField& set) { followField(set); },
        [this](const AddObjects& add) {
            instantiate(add.objects.front().id);
            followMove({add.objects.front().id, add.objects.front().parent, add.before});
        },
        [this](const RemoveObject& remove) { m_world.destroy(m_world.find(remove.object)); },
        [this](const MoveObject& move) { followMove(move); },
        [](const SetMaterialField&) {},
    };
    std::visit(follower, edit);
}

void SceneInstance::instantiate(ObjectId root)
{
    for (const ObjectId id : m_scene->subtree(root)) {
        const SceneObject& source = *m_scene->find(id);
        const Object parent = m_world.find(source.parent);
        if (m_world.find(id) || (!parent && !source.parent.empty()))
            continue;
        const Object object = m_world.create(id, parent);
        for (const Record::Entry& entry : source.record.entries())
            object.set(entry.key, entry.value);
    }
}

void SceneInstance::followField(const SetField& edit)
{
    const Object object = m_world.find(edit.object);
    if (!object)
        return;
    // The scene holds the value as converted to the field's type. A component lasts while any of its keys does.
    const Record& record = m_scene->find(edit.object)->record;
    if (const Value* value = record.find(edit.key))
        return object.set(edit.key, *value);
    if (!edit.key.isComponent())
        object.set(edit.key, std::nullopt);
    if (!edit.key.isProperty() && !record.hasGroup(edit.key.group))
        object.set(FieldKey::component(edit.key.group), std::nullopt);
}

void SceneInstance::followMove(const MoveObject& edit)
{
    const Object object = m_world.find(edit.object);
    if (object && edit.before != edit.object)
        m_world.setParent(object, m_world.find(edit.parent), m_world.find(edit.before));
}

} // namespace kiln
