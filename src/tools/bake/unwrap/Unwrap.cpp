#include "tools/bake/unwrap/Unwrap.h"

#include "core/light/BakeInput.h"
#include "tools/bake/unwrap/Charts.h"
#include "tools/bake/unwrap/Packing.h"

#include <numeric>
#include <unordered_map>

namespace kiln::bake {
namespace {

/// A chart's rim runs through the middles of texels, so that the light is known right at its edges. One more texel
/// lies all round it, for smoothing to read.
constexpr float rim = 1.5f;
constexpr int rimTexels = 3;

} // namespace

double areaOf(const MeshData& mesh, const glm::mat3& transform)
{
    double area = 0;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const auto at = [&](int corner) {
            return glm::dvec3(transform * mesh.positions[mesh.indices[first + corner]]);
        };
        area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
    }
    return area;
}

LightmapLayout generateLayout(const MeshData& mesh, const glm::mat3& toTexels)
{
    const std::vector<Chart> charts = cutIntoCharts(mesh, toTexels);
    std::vector<glm::ivec2> sizes;
    sizes.reserve(charts.size());
    for (const Chart& chart : charts)
        sizes.push_back(glm::max(glm::ivec2(glm::ceil(chart.size - 0.01f)), 1) + rimTexels);
    const Packing packing = Packing::of(sizes);

    LightmapLayout layout{.shape = shapeOf(mesh), .size = packing.size, .indices = mesh.indices};
    for (std::size_t index = 0; index < charts.size(); ++index) {
        const Chart& chart = charts[index];
        const glm::vec2 stretch = glm::vec2(sizes[index] - rimTexels) / glm::max(chart.size, 1e-6f);
        std::unordered_map<std::uint32_t, std::uint32_t> copies;
        for (std::size_t corner = 0; corner < 3 * chart.triangles.size(); ++corner) {
            std::uint32_t& vertex = layout.indices[std::size_t{3} * chart.triangles[corner / 3] + corner % 3];
            const auto [copy, isNew] = copies.try_emplace(vertex, layout.sources.size());
            if (isNew) {
                layout.sources.push_back(vertex);
                layout.uvs.push_back(glm::vec2(packing.corners[index]) + rim
                                     + chart.flat[corner / 3][corner % 3] * stretch);
            }
            vertex = copy->second;
        }
    }
    return layout;
}

Result<LightmapLayout> layoutFromOwnUvs(const MeshData& mesh, const glm::mat3& toTexels)
{
    constexpr double leastCoverage = 1e-3;
    const std::vector<glm::vec2>& uvs = mesh.uvs[1];
    Bounds box;
    for (const std::uint32_t vertex : mesh.indices)
        box.add({uvs[vertex], 0.0f});
    const glm::vec2 corner(box.min);
    const glm::vec2 extent(box.max - box.min);
    std::vector<FlatTriangle> flat;
    double area = 0;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const auto at = [&](int index) { return uvs[mesh.indices[first + index]] - corner; };
        area += std::abs(doubleAreaOf(flat.emplace_back(FlatTriangle{at(0), at(1), at(2)}))) / 2;
    }
    if (!(area > leastCoverage * glm::dot(extent, extent)))
        return Error{{}, "cover almost no area"};

    const glm::vec2 span = glm::ceil(extent * static_cast<float>(std::sqrt(areaOf(mesh, toTexels) / area)));
    const glm::vec2 scale = span / extent;
    for (FlatTriangle& corners : flat)
        std::ranges::for_each(corners, [scale](glm::vec2& each) { each *= scale; });
    if (overlap(flat, span))
        return Error{{}, "overlap"};

    LightmapLayout layout{.shape = shapeOf(mesh), .size = glm::ivec2(span) + rimTexels, .indices = mesh.indices};
    for (const glm::vec2 uv : uvs) {
        layout.sources.push_back(layout.uvs.size());
        layout.uvs.push_back(rim + (uv - corner) * scale);
    }
    return layout;
}

} // namespace kiln::bake
