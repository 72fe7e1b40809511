#pragma once

#include "core/scene/ObjectId.h"

#include <span>

namespace kiln {

class Workspace;

/// Writes a new file in materials/ with the values that the last object is drawn with, and gives it to all the
/// objects in place of their own Material fields. A failure is reported.
void assignNewMaterial(Workspace& workspace, std::span<const ObjectId> objects);

} // namespace kiln
