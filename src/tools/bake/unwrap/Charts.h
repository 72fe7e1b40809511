#pragma once

#include "tools/bake/unwrap/Raster.h"

#include <cstdint>
#include <span>
#include <vector>

namespace kiln {
struct MeshData;
}

namespace kiln::bake {

constexpr std::uint32_t noSide = ~0U;

/// The index of the corner at which the side that starts at `corner` ends.
inline std::uint32_t nextCorner(std::uint32_t corner)
{
    return corner - corner % 3 + (corner + 1) % 3;
}

/// For the side that starts at each of a mesh's corners, the same side of the triangle that goes on smoothly from it,
/// or noSide.
std::vector<std::uint32_t> smoothNeighbours(const MeshData& mesh);

/// Triangles that are laid flat in one piece, with none over another.
struct Chart {
    std::vector<std::uint32_t> triangles;
    std::vector<FlatTriangle> flat; ///< For each of those, from (0, 0) to `size`.
    glm::vec2 size{0.0f};
};

/// Cuts a mesh wherever it has an edge or has curved too far, and lays each piece flat by looking straight at it.
/// `toTexels` is from the mesh's space to one in which a texel is 1 wide.
std::vector<Chart> cutIntoCharts(const MeshData& mesh, const glm::mat3& toTexels);

/// Whether any triangle covers part of another. They lie between (0, 0) and `size`.
bool overlap(std::span<const FlatTriangle> triangles, glm::vec2 size);

} // namespace kiln::bake
