#pragma once

#include "core/assets/Model.h"

#include <assimp/scene.h>

#include <span>

namespace kiln {

struct SceneRules;

/// Gives a part each for the mesh's polygons, lines and points. `material` is null if the mesh has none.
/// `joints` has the skin's joint for each of the mesh's bones; a vertex that no bone moves follows joint 0.
std::vector<ModelPart> convertAssimpMesh(const aiMesh& source, const std::shared_ptr<const MaterialData>& material,
                                         std::span<const std::size_t> joints, const SceneRules& rules);

} // namespace kiln
