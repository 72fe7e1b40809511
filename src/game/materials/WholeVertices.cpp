#include "game/materials/WholeVertices.h"

#include "core/assets/MeshData.h"

namespace kiln {
namespace {

std::vector<glm::vec4> tangentsAlongU(const MeshData& mesh)
{
    std::vector<glm::mat2x3> sums(mesh.positions.size(), glm::mat2x3(0.0f)); // The ways in which u and v rise.
    for (std::size_t first = 0; mesh.topology == Topology::Triangles && first + 2 < mesh.indices.size(); first += 3) {
        const std::array at{mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        const auto& uvs = mesh.uvs[0];
        const glm::mat2 steps(uvs[at[1]] - uvs[at[0]], uvs[at[2]] - uvs[at[0]]);
        const glm::mat2x3 edges(mesh.positions[at[1]] - mesh.positions[at[0]],
                                mesh.positions[at[2]] - mesh.positions[at[0]]);
        if (std::abs(glm::determinant(steps)) < 1e-12f)
            continue;
        for (const std::uint32_t vertex : at)
            sums[vertex] += edges * glm::inverse(steps);
    }

    std::vector<glm::vec4> tangents(sums.size(), {1.0f, 0.0f, 0.0f, 1.0f});
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        const glm::vec3 normal = mesh.normals.empty() ? glm::vec3(0.0f) : mesh.normals[vertex];
        const glm::vec3 along = sums[vertex][0] - normal * glm::dot(normal, sums[vertex][0]);
        // The bitangent points up the image, where v falls.
        const float side = glm::dot(glm::cross(normal, along), sums[vertex][1]) > 0.0f ? -1.0f : 1.0f;
        if (glm::length(along) > 1e-12f)
            tangents[vertex] = {glm::normalize(along), side};
    }
    return tangents;
}

} // namespace

bool hasWholeVertices(const MeshData& mesh)
{
    return mesh.positions.empty() || (!mesh.tangents.empty() && !mesh.uvs[1].empty());
}

void makeVerticesWhole(MeshData& mesh)
{
    mesh.uvs[0].resize(mesh.positions.size(), {0.0f, 1.0f});
    if (mesh.uvs[1].empty())
        mesh.uvs[1] = mesh.uvs[0];
    if (mesh.tangents.empty())
        mesh.tangents = tangentsAlongU(mesh);
}

} // namespace kiln
