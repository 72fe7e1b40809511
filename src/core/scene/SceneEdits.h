#pragma once

#include "core/scene/Edit.h"

// The Edits for what people do to a scene. These only read the scene; History::apply() does the rest.

namespace kiln {

struct Transform;

Transform localTransform(const SceneObject& object);
/// The identity for an empty id.
glm::mat4 worldMatrix(const Scene& scene, ObjectId id);

/// Sets those of position, rotation and scale that differ from the object's, rounded to what a person would type.
Edits setLocalTransform(const Scene& scene, ObjectId id, const Transform& transform);

/// `wanted`, or "wanted 2", "wanted 3"... if an object has that name.
std::string uniqueName(const Scene& scene, std::string_view wanted);

/// Those of `ids` that are not below another of them, in scene order.
std::vector<ObjectId> topmost(const Scene& scene, std::span<const ObjectId> ids);

/// An object with a new id, a unique name and the given values. Its id is `objects.front().id`.
AddObjects newObject(const Scene& scene, std::string_view name, Record record, ObjectId parent = {});

/// One AddObjects for each topmost object: a copy of its branch with new ids, placed after it.
Edits duplicateObjects(const Scene& scene, std::span<const ObjectId> ids);
Edits removeObjects(const Scene& scene, std::span<const ObjectId> ids);
/// Moves objects under `parent`, before its child `before` or last, and keeps them where they are in the world.
Edits reparentObjects(const Scene& scene, std::span<const ObjectId> ids, ObjectId parent, ObjectId before = {});

Edit addComponent(ObjectId id, Name component);
/// Works for unknown components too.
Edits removeComponent(const Scene& scene, ObjectId id, Name component);

} // namespace kiln
