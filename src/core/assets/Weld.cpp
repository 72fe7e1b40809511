#include "core/assets/Weld.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace kiln {
namespace {

using GridCell = std::array<std::uint32_t, 3>;

/// As bits, which have an order even for NaN.
GridCell gridCellOf(glm::vec3 vector, float cellSize)
{
    const glm::vec3 cell = glm::round(vector / cellSize) + 0.0f; // The sum turns -0 into 0.
    return std::bit_cast<GridCell>(std::array{cell.x, cell.y, cell.z});
}

std::vector<std::uint32_t> weld(const MeshData& mesh, bool byNormal)
{
    const glm::vec3 size = mesh.bounds.max - mesh.bounds.min;
    const float cellSize = std::max({std::numeric_limits<float>::min(), size.x, size.y, size.z}) * 0x1p-20f;
    std::vector<std::pair<GridCell, GridCell>> keys(mesh.positions.size());
    for (std::size_t vertex = 0; vertex < keys.size(); ++vertex) {
        keys[vertex].first = gridCellOf(mesh.positions[vertex], cellSize);
        if (byNormal)
            keys[vertex].second = gridCellOf(mesh.normals[vertex], 0x1p-8f);
    }

    std::vector<std::uint32_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&keys](const std::uint32_t& vertex) { return std::tie(keys[vertex], vertex); });
    std::vector<std::uint32_t> welded(keys.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const bool repeats = rank > 0 && keys[order[rank]] == keys[order[rank - 1]];
        welded[order[rank]] = repeats ? welded[order[rank - 1]] : order[rank];
    }
    return welded;
}

} // namespace

std::vector<std::uint32_t> weldByPosition(const MeshData& mesh)
{
    return weld(mesh, false);
}

std::vector<std::uint32_t> weldByPositionAndNormal(const MeshData& mesh)
{
    return weld(mesh, !mesh.normals.empty());
}

} // namespace kiln
