#pragma once

#include "core/prefab/Part.h"

namespace kiln {

class PrefabLibrary;

/// The objects that `root` and all below it stand for, parents first. An empty id gives the whole scene.
/// Faults are reported: an instance of a broken prefab has only its own values, and an override of nothing is left
/// out. With no library, no object counts as an instance.
std::vector<Part> expand(const Scene& scene, ObjectId root, PrefabLibrary* prefabs);

/// Whether the object stands for a part of the instance above it.
bool isOverride(const SceneObject& object);

} // namespace kiln
