#include "core/scene/Edit.h"

#include "core/base/Text.h"

#include <unordered_set>

namespace kiln {

Result<> SetField::check(const Scene& scene) const
{
    if (Result<> exists = scene.checkExists(object); !exists || !value)
        return exists;
    const Result<Value> checked = scene.checkValue(object, key, *value);
    return checked ? Result<>() : checked.error();
}

SetField SetField::applyTo(Scene& scene) const
{
    return {object, key, *scene.exchange(object, key, value)};
}

Result<> AddObjects::check(const Scene& scene) const
{
    if (objects.empty())
        return Error{{scene.file}, "there is no object to add"};
    std::unordered_set<ObjectId> added;
    for (const SceneObject& object : objects) {
        if (Result<> content = scene.checkContent(object); !content)
            return content;
        const bool inBranch = added.empty() || added.contains(object.parent);
        if (!inBranch || !added.insert(object.id).second)
            return Error{{scene.file}, concat("'", object.id, "' is repeated, or does not follow its parent")};
    }
    return scene.checkPlace(objects.front().parent, before);
}

RemoveObject AddObjects::applyTo(Scene& scene) const
{
    for (const SceneObject& object : objects) {
        [[maybe_unused]] const Result<> inserted =
            scene.insert(object, &object == objects.data() ? before : ObjectId());
        assert(inserted);
    }
    return {objects.front().id};
}

Result<> RemoveObject::check(const Scene& scene) const
{
    return scene.checkExists(object);
}

AddObjects RemoveObject::applyTo(Scene& scene) const
{
    const ObjectId before = scene.nextSibling(object);
    return {std::move(*scene.remove(object)), before};
}

Result<> MoveObject::check(const Scene& scene) const
{
    return scene.checkMove(object, parent, before);
}

MoveObject MoveObject::applyTo(Scene& scene) const
{
    const MoveObject inverse{object, scene.find(object)->parent, scene.nextSibling(object)};
    [[maybe_unused]] const Result<> moved = scene.move(object, parent, before);
    assert(moved);
    return inverse;
}

} // namespace kiln
