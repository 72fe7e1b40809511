#include "render/topology/MeshCuts.h"

namespace kiln {
namespace {

static_assert(MeshData::mostLevels < 1U << MeshCuts::bits);

/// None if they would leave out less than a quarter.
std::vector<std::vector<std::uint32_t>> facingsOf(const MeshData& mesh)
{
    std::vector<std::vector<std::uint32_t>> facings(8);
    std::size_t kept = 0;
    for (std::size_t first = 0; first + 3 <= mesh.indices.size(); first += 3) {
        const std::span<const std::uint32_t> corners = std::span(mesh.indices).subspan(first, 3);
        const glm::vec3 point = mesh.positions[corners[0]];
        const glm::vec3 normal = glm::cross(mesh.positions[corners[1]] - point, mesh.positions[corners[2]] - point);
        const bool facesMiddle = glm::dot(normal, mesh.bounds.center() - point) > 0.0f;
        for (std::size_t octant = 0; octant < facings.size(); ++octant) {
            const glm::vec3 way =
                glm::mix(glm::vec3(1.0f), glm::vec3(-1.0f), glm::bvec3(octant & 1, octant & 2, octant & 4));
            if (!facesMiddle && glm::all(glm::lessThanEqual(normal * way, glm::vec3(0.0f))))
                continue;
            std::vector<std::uint32_t>& facing = facings[MeshCuts::facing(way) - 1];
            facing.insert(facing.end(), corners.begin(), corners.end());
            kept += corners.size();
        }
    }
    if (4 * kept > 3 * facings.size() * mesh.indices.size())
        facings.clear();
    return facings;
}

} // namespace

MeshCuts::MeshCuts(const MeshData& mesh, bool wantsFacings) : m_mesh(&mesh)
{
    constexpr std::size_t mostIndices = 768;
    if (wantsFacings && !hasLevels() && mesh.indices.size() <= mostIndices)
        m_facings = facingsOf(mesh);
}

std::span<const std::uint32_t> MeshCuts::indices(Cut cut) const
{
    if (cut == 0)
        return m_mesh->indices;
    return hasLevels() ? m_mesh->levels[cut - 1].indices : m_facings[cut - 1];
}

Cut MeshCuts::levelWithin(float error) const
{
    Cut cut = 1;
    while (cut < m_mesh->levels.size() && m_mesh->levels[cut].error < error)
        ++cut;
    return cut;
}

} // namespace kiln
