#pragma once

#include "core/scene/ObjectId.h"

#include <glm/glm.hpp>

#include <filesystem>

namespace kiln {

class Workspace;

/// Adds an instance. A prefab that is broken or outside the project is refused.
void placePrefab(Workspace& workspace, const std::filesystem::path& file, glm::vec3 position);

/// Writes an object and all below it to a new file in prefabs/, and puts an instance in their place.
/// Undo brings the objects back and leaves the file.
void makePrefab(Workspace& workspace, ObjectId root);

} // namespace kiln
