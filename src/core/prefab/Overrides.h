#pragma once

#include "core/scene/Edit.h"

// The Edits for what people do to the instances of prefabs.

namespace kiln {

class Document;
class PrefabLibrary;

/// The instance that an object is, or is a part of. Null if there is none.
const SceneObject* instanceOf(const Scene& scene, ObjectId id);

/// The keys in which an instance or a part differs from its prefab. An instance's name and place are its own.
std::vector<FieldKey> overriddenKeys(const SceneObject& object);

/// Adds an override with no values for each part of an instance that has none, so that it can be selected.
Edits exposeParts(const Scene& scene, ObjectId instance, PrefabLibrary& prefabs);

/// Moves values from an instance or a part into the prefab's file, for all its instances.
Result<Edits> applyOverrides(const Document& document, ObjectId id, std::span<const FieldKey> keys);

} // namespace kiln
