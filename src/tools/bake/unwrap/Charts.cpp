#include "tools/bake/unwrap/Charts.h"

#include "core/assets/Weld.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace kiln::bake {
namespace {

constexpr float smoothCosine = 0.98f;
/// A chart leans by at most 50 degrees, which makes its texels half as long again.
constexpr float steepestCosine = 0.64f;

/// As long as twice the triangle's area.
glm::vec3 crossOfSides(const MeshData& mesh, const glm::mat3& transform, std::uint32_t triangle)
{
    const auto at = [&](int corner) { return transform * mesh.positions[mesh.indices[3 * triangle + corner]]; };
    return glm::cross(at(1) - at(0), at(2) - at(0));
}

/// Turns a chart so that its rectangle is smallest, trying each of its longer sides along X.
void straighten(Chart& chart)
{
    constexpr std::size_t mostTries = 48;
    std::vector<glm::vec2> ways{{1e-20f, 0.0f}};
    for (const auto& [a, b, c] : chart.flat)
        ways.insert(ways.end(), {b - a, c - b, a - c});
    const auto tried = ways.begin() + std::min(mostTries, ways.size());
    std::ranges::partial_sort(ways, tried, std::greater(), [](glm::vec2 way) { return glm::dot(way, way); });

    glm::mat2 best(1.0f);
    Bounds bestBox{glm::vec3(0.0f), glm::vec3(1e18f)};
    for (const glm::vec2 way : std::span(ways.begin(), tried)) {
        const glm::vec2 right = glm::dot(way, way) > 1e-30f ? glm::normalize(way) : glm::vec2(1.0f, 0.0f);
        const glm::mat2 axes(right, {-right.y, right.x});
        Bounds box;
        for (const FlatTriangle& corners : chart.flat)
            std::ranges::for_each(corners, [&](glm::vec2 corner) { box.add({corner * axes, 0.0f}); });
        if (box.halfSize().x * box.halfSize().y < 0.999f * bestBox.halfSize().x * bestBox.halfSize().y) {
            best = axes;
            bestBox = box;
        }
    }
    for (FlatTriangle& corners : chart.flat)
        std::ranges::for_each(corners, [&](glm::vec2& corner) { corner = corner * best - glm::vec2(bestBox.min); });
    chart.size = bestBox.max - bestBox.min;
}

class ChartCutter {
public:
    ChartCutter(const MeshData& mesh, const glm::mat3& toTexels)
        : m_mesh(&mesh)
        , m_toTexels(toTexels)
        , m_neighbours(smoothNeighbours(mesh))
        , m_isTaken(mesh.indices.size() / 3)
    {
        for (std::uint32_t triangle = 0; triangle < m_isTaken.size(); ++triangle)
            m_crosses.push_back(crossOfSides(mesh, toTexels, triangle));
    }

    std::vector<Chart> cut() &&
    {
        std::vector<std::uint32_t> seeds(m_isTaken.size());
        std::iota(seeds.begin(), seeds.end(), 0U);
        std::ranges::stable_sort(seeds, std::greater(),
                                 [this](std::uint32_t each) { return glm::length(m_crosses[each]); });
        for (const std::uint32_t seed : seeds) {
            if (m_isTaken[seed])
                continue;
            const float length = glm::length(m_crosses[seed]);
            const glm::vec3 normal = length > 0.0f ? m_crosses[seed] / length : glm::vec3(0, 0, 1);
            layFlat(growFrom(seed, normal), normal);
        }
        return std::move(m_charts);
    }

private:
    glm::vec3 cornerOf(std::uint32_t triangle, int corner) const
    {
        return m_toTexels * m_mesh->positions[m_mesh->indices[3 * triangle + corner]];
    }

    std::vector<std::uint32_t> growFrom(std::uint32_t seed, glm::vec3 normal)
    {
        std::vector triangles{seed};
        m_isTaken[seed] = true;
        for (std::size_t next = 0; next < triangles.size(); ++next) {
            for (const std::uint32_t side : std::span(m_neighbours).subspan(std::size_t{3} * triangles[next], 3)) {
                const std::uint32_t other = side / 3;
                if (side == noSide || m_isTaken[other]
                    || glm::dot(m_crosses[other], normal) < steepestCosine * glm::length(m_crosses[other]))
                    continue;
                m_isTaken[other] = true;
                triangles.push_back(other);
            }
        }
        return triangles;
    }

    /// What covers itself, as a spiral ramp does, is cut into its nearer and its farther half.
    void layFlat(std::vector<std::uint32_t> triangles, glm::vec3 normal)
    {
        const glm::vec3 right =
            glm::normalize(glm::cross(std::abs(normal.z) < 0.9f ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0), normal));
        const glm::mat2x3 axes(right, glm::cross(normal, right));
        Chart chart{triangles};
        for (const std::uint32_t each : triangles)
            chart.flat.push_back({cornerOf(each, 0) * axes, cornerOf(each, 1) * axes, cornerOf(each, 2) * axes});
        straighten(chart);
        if (triangles.size() < 3 || !overlap(chart.flat, chart.size))
            return m_charts.push_back(std::move(chart));

        std::ranges::stable_sort(triangles, {},
                                 [&](std::uint32_t each) { return glm::dot(cornerOf(each, 0), normal); });
        const auto middle = triangles.begin() + triangles.size() / 2;
        layFlat({triangles.begin(), middle}, normal);
        layFlat({middle, triangles.end()}, normal);
    }

    const MeshData* m_mesh;
    glm::mat3 m_toTexels;
    std::vector<std::uint32_t> m_neighbours;
    std::vector<glm::vec3> m_crosses;
    std::vector<bool> m_isTaken;
    std::vector<Chart> m_charts;
};

} // namespace

std::vector<std::uint32_t> smoothNeighbours(const MeshData& mesh)
{
    const std::vector<std::uint32_t> welded = weldByPosition(mesh);
    const auto placeOf = [&](std::uint32_t corner) { return std::uint64_t{welded[mesh.indices[corner]]}; };
    const auto agree = [&](std::uint32_t a, std::uint32_t b) {
        const auto normalAt = [&](std::uint32_t corner) {
            return mesh.normals.empty() ? crossOfSides(mesh, glm::mat3(1.0f), corner / 3)
                                        : mesh.normals[mesh.indices[corner]];
        };
        return glm::dot(normalAt(a), normalAt(b)) >= smoothCosine * glm::length(normalAt(a)) * glm::length(normalAt(b));
    };

    std::vector<std::uint32_t> neighbours(mesh.indices.size(), noSide);
    std::unordered_map<std::uint64_t, std::uint32_t> open; // Sides that wait for one that runs the other way.
    for (std::uint32_t side = 0; side < neighbours.size(); ++side) {
        const std::uint32_t end = nextCorner(side);
        const auto found = open.find(placeOf(end) << 32U | placeOf(side));
        if (found != open.end() && agree(side, nextCorner(found->second)) && agree(end, found->second)) {
            neighbours[side] = found->second;
            neighbours[found->second] = side;
            open.erase(found);
        } else {
            open[placeOf(side) << 32U | placeOf(end)] = side;
        }
    }
    return neighbours;
}

std::vector<Chart> cutIntoCharts(const MeshData& mesh, const glm::mat3& toTexels)
{
    return ChartCutter(mesh, toTexels).cut();
}

bool overlap(std::span<const FlatTriangle> triangles, glm::vec2 size)
{
    const float longest = std::max({size.x, size.y, 1e-6f});
    const float scale = std::clamp(longest, 16.0f, 512.0f) / longest;
    const glm::ivec2 cells = glm::ivec2(size * scale) + 1;
    std::vector<bool> isCovered(static_cast<std::size_t>(cells.x) * cells.y);
    bool found = false;
    for (const auto& [a, b, c] : triangles) {
        const FlatTriangle corners{a * scale, b * scale, c * scale};
        forEachTexelNear(corners, cells, [&](glm::ivec2 cell) {
            if (glm::all(glm::greaterThan(weightsOf(corners, glm::vec2(cell) + 0.5f), glm::vec3(0.01f)))) {
                found = found || isCovered[cell.y * cells.x + cell.x];
                isCovered[cell.y * cells.x + cell.x] = true;
            }
        });
    }
    return found;
}

} // namespace kiln::bake
