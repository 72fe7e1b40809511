#pragma once

#include "core/components/Material.h"
#include "core/scene/ObjectId.h"

#include <span>

namespace kiln {

class Workspace;

/// The numbers and the shader files of the first material that an object is drawn with, its own overrides included.
/// The paths of textures are left empty.
Material drawnMaterial(Workspace& workspace, ObjectId object);

/// Writes a new file in materials/ with the values that the last object is drawn with, and gives it to all the
/// objects in place of their own Material fields and their values for its shader. A failure is reported.
void assignNewMaterial(Workspace& workspace, std::span<const ObjectId> objects);

} // namespace kiln
