#pragma once

#include "import/legacy/assets/Workshop.h"
#include "import/legacy/assets/action/Skeleton.h"
#include "import/legacy/assets/mesh/ShapeKeys.h"
#include "import/legacy/assets/model/Glb.h"

namespace kiln::legacy::assets {

/// Adds a node for each bone, in their order and their saved pose, below `top`, which is the last node. Gives the
/// first.
int addBones(Glb& glb, const Skeleton& skeleton, int top);

// Each adds every action that fits, and gives their names.
std::set<std::string> addBoneClips(Glb& glb, const Skeleton& skeleton, int firstBone, Workshop& workshop);
std::set<std::string> addShapeClips(Glb& glb, std::span<const ShapeKey> keys, std::span<const int> nodes,
                                    Workshop& workshop);

} // namespace kiln::legacy::assets
