#include "import/formats/detail/DetailLevels.h"

#include "core/assets/Model.h"
#include "import/formats/detail/Clearances.h"
#include "import/formats/detail/LevelGauge.h"

#include <meshoptimizer.h>

#include <map>

namespace kiln {
namespace {

/// With fewer triangles, another draw call costs more than a level saves.
constexpr std::size_t fewestToSimplify = 256;
constexpr std::size_t fewestInLevel = 24;
/// As a share of the mesh's size. Such a level is used only once the mesh is ten pixels across.
constexpr float largestError = 0.05f;

bool wantsLevels(const MeshData& mesh)
{
    constexpr float widest = 1e9f; // Beyond it, products of lengths overflow.
    return mesh.topology == Topology::Triangles && mesh.indices.size() >= 3 * fewestToSimplify
           && glm::length(mesh.bounds.min) < widest && glm::length(mesh.bounds.max) < widest;
}

/// Triangles that share vertices follow each other, and those that tend to hide others come first.
std::vector<std::uint32_t> inGpuOrder(std::vector<std::uint32_t> indices, const MeshData& mesh)
{
    constexpr float cacheLossAllowed = 1.05f;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), mesh.positions.size());
    meshopt_optimizeOverdraw(indices.data(), indices.data(), indices.size(), &mesh.positions[0].x,
                             mesh.positions.size(), sizeof(glm::vec3), cacheLossAllowed);
    return indices;
}

/// About half the triangles, within `tolerance` of the others. Open edges stay, since another mesh may meet them.
MeshLevel halved(const std::vector<std::uint32_t>& indices, const MeshData& mesh, float tolerance)
{
    const float* positions = &mesh.positions[0].x;
    const float size = meshopt_simplifyScale(positions, mesh.positions.size(), sizeof(glm::vec3));
    MeshLevel level{std::vector<std::uint32_t>(indices.size())};
    level.indices.resize(meshopt_simplify(level.indices.data(), indices.data(), indices.size(), positions,
                                          mesh.positions.size(), sizeof(glm::vec3), indices.size() / 6 * 3,
                                          size > 0.0f ? std::min(tolerance / size, largestError) : 0.0f,
                                          meshopt_SimplifyLockBorder, &level.error));
    level.error *= size;
    return level;
}

std::vector<MeshLevel> levelsOf(const MeshData& mesh, Clearances& clearances)
{
    // Both layers may stray, and by more in places than the simplifier says.
    constexpr float shareOfGap = 0.25f;
    const float reach = largestError * glm::distance(mesh.bounds.min, mesh.bounds.max);
    const float clearance = clearances.of(mesh, reach);
    float tolerance = clearance < reach ? shareOfGap * clearance : std::numeric_limits<float>::infinity();

    std::vector<MeshLevel> levels{{inGpuOrder(mesh.indices, mesh)}};
    LevelGauge gauge(mesh);
    while (levels.size() < MeshData::mostLevels) {
        const MeshLevel& finer = levels.back();
        MeshLevel level = halved(finer.indices, mesh, tolerance);
        tolerance = std::max(tolerance - level.error, 0.0f);
        if (level.indices.size() < 3 * fewestInLevel || level.indices.size() > finer.indices.size() / 5 * 4)
            break;
        const float error = std::max({level.error, finer.error, gauge.measure(finer.indices, level.indices)});
        if (!std::isfinite(error))
            break;
        levels.push_back({inGpuOrder(std::move(level.indices), mesh), error});
    }
    return levels;
}

} // namespace

void addDetailLevels(Model& model)
{
    std::map<std::shared_ptr<const MeshData>, std::shared_ptr<const MeshData>> replaced;
    Clearances clearances(model);
    for (ModelNode& node : model.nodes) {
        for (ModelPart& part : node.parts) {
            if (!wantsLevels(*part.mesh))
                continue;
            std::shared_ptr<const MeshData>& withLevels = replaced[part.mesh];
            if (!withLevels) {
                MeshData mesh = *part.mesh;
                mesh.levels = levelsOf(*part.mesh, clearances);
                withLevels = std::make_shared<const MeshData>(std::move(mesh));
            }
            part.mesh = withLevels;
        }
    }
}

} // namespace kiln
