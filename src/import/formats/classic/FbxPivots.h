#pragma once

#include <assimp/scene.h>

namespace kiln {

/// Assimp writes an FBX node that has pivots or a pre-rotation as a chain of helper nodes, but often keys the node
/// itself with the whole transform, which then counts twice. This folds each chain that has no keys of its own into
/// its node, and gives skins the geometric transforms that Assimp leaves out.
void foldFbxPivots(aiScene& scene);

} // namespace kiln
