#pragma once

#include "core/light/BakedLight.h"

namespace kiln::bake {

/// The area of a mesh's triangles after a transform.
double areaOf(const MeshData& mesh, const glm::mat3& transform);

/// Lays out a mesh of triangles that has an area. `toTexels` is from its space to one in which a texel is 1 wide.
LightmapLayout generateLayout(const MeshData& mesh, const glm::mat3& toTexels);

/// The same from its second set of UVs. Fails, saying what they do, if they cannot hold a lightmap.
Result<LightmapLayout> layoutFromOwnUvs(const MeshData& mesh, const glm::mat3& toTexels);

} // namespace kiln::bake
