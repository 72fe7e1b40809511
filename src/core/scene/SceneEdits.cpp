#include "core/scene/SceneEdits.h"

#include "core/base/Text.h"
#include "core/components/Transform.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace kiln {
namespace {

using Names = std::unordered_set<std::string>;

glm::vec3 vectorOf(const SceneObject& object, FieldKey key)
{
    return object.valueOf(key)->get<glm::vec3>();
}

/// Drops the digits that are only the noise of float arithmetic.
glm::vec3 tidy(glm::vec3 vector, double step)
{
    const double largest = std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z), 1e-20f});
    step = std::max(step, std::pow(10.0, std::ceil(std::log10(largest)) - 6));
    return glm::round(glm::dvec3(vector) / step) * step + 0.0;
}

/// Of all the angles that give a rotation, those nearest to `near`, so that a turn changes few numbers.
glm::vec3 eulerNear(const Transform& transform, glm::vec3 near)
{
    const auto unwrap = [near](glm::vec3 angles) { return angles + 360.0f * glm::round((near - angles) / 360.0f); };
    const glm::vec3 plain = unwrap(transform.euler());
    const glm::vec3 flipped = unwrap({plain.x + 180.0f, 180.0f - plain.y, plain.z + 180.0f});
    return glm::distance(plain, near) <= glm::distance(flipped, near) ? plain : flipped;
}

/// A mirror may be put on any axis. This puts it where `like` has it.
Transform mirroredLike(const glm::mat4& matrix, glm::vec3 like)
{
    const glm::vec3 signs = glm::mix(glm::vec3(1.0f), glm::vec3(-1.0f), glm::lessThan(like, glm::vec3(0.0f)));
    Transform transform = Transform::fromMatrix(matrix * Transform{.scale = signs}.matrix());
    transform.scale *= signs;
    return transform;
}

Names namesIn(const Scene& scene)
{
    Names names;
    for (const ObjectId id : scene.subtree({}))
        names.insert(scene.find(id)->label());
    return names;
}

std::string claimName(Names& taken, std::string_view wanted)
{
    const std::size_t space = wanted.rfind(' ');
    const bool numbered = space != std::string_view::npos && parseInteger(wanted.substr(space + 1));
    const std::string_view stem = numbered ? wanted.substr(0, space) : wanted;
    std::string name(wanted);
    for (int number = 2; !taken.insert(name).second; ++number)
        name = concat(stem, ' ', number);
    return name;
}

} // namespace

Transform localTransform(const SceneObject& object)
{
    Transform transform{.position = vectorOf(object, ObjectKey::position), .scale = vectorOf(object, ObjectKey::scale)};
    transform.setEuler(vectorOf(object, ObjectKey::rotation));
    return transform;
}

glm::mat4 worldMatrix(const Scene& scene, ObjectId id)
{
    glm::mat4 matrix(1.0f);
    for (const SceneObject* each = scene.find(id); each; each = scene.find(each->parent))
        matrix = localTransform(*each).matrix() * matrix;
    return matrix;
}

Edits setLocalTransform(const Scene& scene, ObjectId id, const Transform& transform)
{
    Edits edits;
    const SceneObject* object = scene.find(id);
    if (!object)
        return edits;
    const auto set = [&](FieldKey key, glm::vec3 value, double step) {
        if (tidy(value, step) != tidy(vectorOf(*object, key), step))
            edits.emplace_back(SetField{id, key, tidy(value, step)});
    };
    set(ObjectKey::position, transform.position, 1e-6);
    if (transform.euler() != localTransform(*object).euler())
        set(ObjectKey::rotation, eulerNear(transform, vectorOf(*object, ObjectKey::rotation)), 1e-3);
    set(ObjectKey::scale, transform.scale, 0.0);
    return edits;
}

std::string uniqueName(const Scene& scene, std::string_view wanted)
{
    Names taken = namesIn(scene);
    return claimName(taken, wanted);
}

std::vector<ObjectId> topmost(const Scene& scene, std::span<const ObjectId> ids)
{
    if (ids.size() == 1)
        return scene.find(ids.front()) ? std::vector{ids.front()} : std::vector<ObjectId>();
    const std::unordered_set<ObjectId> chosen(ids.begin(), ids.end());
    std::vector<ObjectId> found;
    for (std::vector<ObjectId> pending{ObjectId()}; !pending.empty();) {
        const ObjectId id = pending.back();
        pending.pop_back();
        if (!id.empty() && chosen.contains(id))
            found.push_back(id);
        else
            pending.insert(pending.end(), scene.children(id).rbegin(), scene.children(id).rend());
    }
    return found;
}

AddObjects newObject(const Scene& scene, std::string_view name, Record record, ObjectId parent)
{
    record.exchange(ObjectKey::name, uniqueName(scene, name));
    return {{{generateObjectId(), parent, std::move(record)}}, {}};
}

Edits duplicateObjects(const Scene& scene, std::span<const ObjectId> ids)
{
    Edits edits;
    Names taken = namesIn(scene);
    for (const ObjectId root : topmost(scene, ids)) {
        AddObjects copy{{}, scene.nextSibling(root)};
        std::unordered_map<ObjectId, ObjectId> newIds{{scene.find(root)->parent, scene.find(root)->parent}};
        for (const ObjectId id : scene.subtree(root)) {
            SceneObject& object = copy.objects.emplace_back(*scene.find(id));
            object.id = newIds[id] = generateObjectId();
            object.parent = newIds.at(object.parent);
        }
        copy.objects.front().record.exchange(ObjectKey::name, claimName(taken, scene.find(root)->label()));
        edits.emplace_back(std::move(copy));
    }
    return edits;
}

Edits removeObjects(const Scene& scene, std::span<const ObjectId> ids)
{
    Edits edits;
    for (const ObjectId id : topmost(scene, ids))
        edits.emplace_back(RemoveObject{id});
    return edits;
}

Edits reparentObjects(const Scene& scene, std::span<const ObjectId> ids, ObjectId parent, ObjectId before)
{
    const std::vector<ObjectId> moved = topmost(scene, ids);
    while (std::ranges::find(moved, before) != moved.end())
        before = scene.nextSibling(before);
    const glm::mat4 parentToWorld = worldMatrix(scene, parent);
    const bool invertible = std::isnormal(glm::determinant(parentToWorld));

    Edits edits;
    for (const ObjectId id : moved) {
        const SceneObject& object = *scene.find(id);
        edits.emplace_back(MoveObject{id, parent, before});
        // A parent that the file named wrongly is kept until the user picks a place.
        if (object.record.find(ObjectKey::parent))
            edits.emplace_back(SetField{id, ObjectKey::parent, {}});
        if (object.parent == parent || !invertible)
            continue;
        const glm::mat4 local = glm::inverse(parentToWorld) * worldMatrix(scene, id);
        std::ranges::move(setLocalTransform(scene, id, mirroredLike(local, vectorOf(object, ObjectKey::scale))),
                          std::back_inserter(edits));
    }
    return edits;
}

Edit addComponent(ObjectId id, Name component)
{
    return SetField{id, FieldKey::component(component), true};
}

Edits removeComponent(const Scene& scene, ObjectId id, Name component)
{
    Edits edits;
    if (const SceneObject* object = scene.find(id)) {
        for (const Record::Entry& entry : object->record.entries()) {
            if (entry.key.group == component)
                edits.emplace_back(SetField{id, entry.key, {}});
        }
    }
    return edits;
}

} // namespace kiln
