#include "import/formats/detail/Clearances.h"

#include <glm/gtc/matrix_inverse.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <span>

namespace kiln {
namespace {

constexpr std::size_t indicesInRun = std::size_t{3} * 64;

glm::mat3 cornersAt(const MeshData& mesh, const std::uint32_t* indices)
{
    return {mesh.positions[indices[0]], mesh.positions[indices[1]], mesh.positions[indices[2]]};
}

/// As long as twice the triangle's area.
glm::vec3 faceNormal(const glm::mat3& corners)
{
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

bool meet(const Bounds& a, const Bounds& b)
{
    return glm::all(glm::lessThanEqual(a.min, b.max)) && glm::all(glm::lessThanEqual(b.min, a.max));
}

/// How many times `way` from `point`, to either side, a line crosses a triangle that faces much the same way.
std::optional<float> crossing(const glm::mat3& corners, glm::vec3 point, glm::vec3 way)
{
    constexpr float leastCosine = 0.9f;
    const glm::vec3 normal = faceNormal(corners);
    const float along = glm::dot(normal, way);
    if (!(along > leastCosine * glm::length(normal) * glm::length(way)))
        return {};
    for (int corner = 0; corner < 3; ++corner) {
        if (glm::dot(way, glm::cross(corners[corner] - point, corners[(corner + 1) % 3] - point)) < 0.0f)
            return {};
    }
    return std::abs(glm::dot(normal, corners[0] - point)) / along;
}

} // namespace

Clearances::Clearances(const Model& model)
{
    std::vector<glm::mat4> toModel;
    toModel.reserve(model.nodes.size());
    for (const ModelNode& node : model.nodes)
        toModel.push_back((node.parent < 0 ? glm::mat4(1.0f) : toModel[node.parent]) * node.transform.matrix());
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const ModelNode& node = model.nodes[index];
        for (const ModelPart& part : node.parts) {
            const Skin* skin = node.skin >= 0 && part.mesh->isSkinned() ? &model.skins[node.skin] : nullptr;
            const glm::mat4 matrix = skin ? toModel[skin->joints[0]] * skin->inverseBind[0] : toModel[index];
            if (part.mesh->topology == Topology::Triangles && !part.mesh->indices.empty())
                m_placed.push_back({part.mesh.get(), matrix, part.mesh->bounds.transformed(matrix)});
        }
    }
}

float Clearances::of(const MeshData& mesh, float reach)
{
    const Placed& own = *std::ranges::find(m_placed, &mesh, &Placed::mesh);
    const Bounds within = Bounds{mesh.bounds.min - reach, mesh.bounds.max + reach}.transformed(own.toModel);
    std::vector<Probe> probes = probesOn(mesh, reach);
    for (const Placed& other : m_placed) {
        if (!meet(within, other.bounds))
            continue;
        const glm::mat4 toOther = &other == &own ? glm::mat4(1.0f) : glm::affineInverse(other.toModel) * own.toModel;
        constexpr float ownTriangle = 1e-3f;
        for (Probe& probe : probes) {
            const Probe moved{toOther * glm::vec4(probe.point, 1.0f), glm::mat3(toOther) * probe.way, probe.gap};
            probe.gap = gapTo(*other.mesh, moved, &other == &own ? ownTriangle : 0.0f);
        }
    }
    std::ranges::sort(probes, {}, &Probe::gap);
    return probes.empty() ? reach : reach * probes[probes.size() / 10].gap;
}

/// Spread evenly over its area.
std::vector<Clearances::Probe> Clearances::probesOn(const MeshData& mesh, float reach)
{
    constexpr double count = 200;
    double whole = 0.0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
        whole += glm::length(faceNormal(cornersAt(mesh, &mesh.indices[first])));
    std::vector<Probe> probes;
    double passed = 0.0;
    for (std::size_t first = 0; first < mesh.indices.size() && std::isnormal(whole); first += 3) {
        const glm::mat3 corners = cornersAt(mesh, &mesh.indices[first]);
        passed += glm::length(faceNormal(corners));
        while (static_cast<double>(probes.size()) + 0.5 < count * passed / whole)
            probes.push_back({corners * glm::vec3(0.3f, 0.33f, 0.37f), reach * glm::normalize(faceNormal(corners))});
    }
    return probes;
}

const Clearances::Runs& Clearances::runsOf(const MeshData& mesh)
{
    Runs& runs = m_runs[&mesh];
    if (!runs.indices.empty())
        return runs;
    runs.indices.resize(mesh.indices.size());
    meshopt_spatialSortTriangles(runs.indices.data(), mesh.indices.data(), mesh.indices.size(), &mesh.positions[0].x,
                                 mesh.positions.size(), sizeof(glm::vec3));
    runs.boxes.resize((runs.indices.size() + indicesInRun - 1) / indicesInRun);
    for (std::size_t at = 0; at < runs.indices.size(); ++at)
        runs.boxes[at / indicesInRun].add(mesh.positions[runs.indices[at]]);
    return runs;
}

float Clearances::gapTo(const MeshData& mesh, const Probe& probe, float least)
{
    float gap = probe.gap;
    const Bounds line{probe.point - glm::abs(probe.way) * gap, probe.point + glm::abs(probe.way) * gap};
    if (!meet(line, mesh.bounds))
        return gap;
    const Runs& runs = runsOf(mesh);
    for (std::size_t run = 0; run < runs.boxes.size(); ++run) {
        const std::size_t end =
            meet(line, runs.boxes[run]) ? std::min((run + 1) * indicesInRun, runs.indices.size()) : 0;
        for (std::size_t first = run * indicesInRun; first < end; first += 3) {
            const std::optional<float> found = crossing(cornersAt(mesh, &runs.indices[first]), probe.point, probe.way);
            if (found && *found >= least && *found < gap)
                gap = *found;
        }
    }
    return gap;
}

} // namespace kiln
