#pragma once

#include "core/scene/Edit.h"

#include <glm/glm.hpp>

#include <filesystem>

namespace kiln {

class Workspace;

/// Adds an instance. A prefab that is broken or outside the project is refused.
void placePrefab(Workspace& workspace, const std::filesystem::path& file, glm::vec3 position);

/// For edits to a prefab: new roots go below its root and keep their places. Fails if an object would leave the root.
Result<Edits> keepOneRoot(const Scene& prefab, Edits edits);

/// Writes an object and all below it to a new file in prefabs/, and puts an instance in their place.
/// Several objects get a new root amid them, and an instance gives a variant. Undo brings the objects back and leaves
/// the file.
void makePrefab(Workspace& workspace, std::span<const ObjectId> objects);

/// Writes a prefab beside this one that is only an instance of it, and asks for it to be opened.
void makeVariant(Workspace& workspace, const std::string& path);

/// Moves overrides into the prefab's file, or drops them, as one undo step.
void applyToPrefab(Workspace& workspace, ObjectId object, std::span<const FieldKey> keys);
void revertToPrefab(Workspace& workspace, ObjectId object, std::span<const FieldKey> keys);

} // namespace kiln
