#pragma once

#include "core/assets/MeshData.h"

namespace kiln {

/// For each vertex, the first that is in the same place, to a millionth of the mesh's size.
/// Meshes repeat a vertex wherever its normal or its texture coordinates jump.
std::vector<std::uint32_t> weldByPosition(const MeshData& mesh);

/// Keeps vertices apart if their normals differ.
std::vector<std::uint32_t> weldByPositionAndNormal(const MeshData& mesh);

} // namespace kiln
