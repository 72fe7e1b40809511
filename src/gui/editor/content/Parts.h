#pragma once

#include "core/scene/ObjectId.h"

namespace kiln {

class Workspace;

/// Whether the object is an instance whose prefab has parts that the tree does not list, or shows a whole model of
/// several meshes.
bool hasHiddenParts(Workspace& workspace, ObjectId object);

/// Makes each such part an object of the scene: an override, or a child that draws one node of the model.
void showParts(Workspace& workspace, ObjectId object);

} // namespace kiln
