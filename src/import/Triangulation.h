#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace kiln {

/// Appends the n - 2 triangles of a polygon of n corners, wound as it is. The polygon may be concave, and may touch
/// itself. One that crosses itself still gives all its triangles, where Assimp would leave a hole.
void triangulate(std::span<const std::uint32_t> polygon, std::span<const glm::vec3> positions,
                 std::vector<std::uint32_t>& indices);

} // namespace kiln
