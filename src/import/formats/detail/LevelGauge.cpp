#include "import/formats/detail/LevelGauge.h"

#include <numeric>

namespace kiln {
namespace {

constexpr std::uint32_t noVertex = ~std::uint32_t{0};

/// The shares of its corners in the point of a triangle that is nearest to `point`.
glm::vec3 nearestShares(const glm::mat3& corners, glm::vec3 point)
{
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    glm::vec3 areas;
    for (int corner = 0; corner < 3; ++corner)
        areas[corner] =
            glm::dot(normal, glm::cross(corners[(corner + 1) % 3] - point, corners[(corner + 2) % 3] - point));
    if (const float whole = areas.x + areas.y + areas.z; whole > 0.0f && std::min({areas.x, areas.y, areas.z}) >= 0.0f)
        return areas / whole;

    glm::vec3 best(1.0f, 0.0f, 0.0f);
    for (int from = 0; from < 3; ++from) {
        const glm::vec3 edge = corners[(from + 1) % 3] - corners[from];
        const float along = std::clamp(glm::dot(point - corners[from], edge) / glm::dot(edge, edge), 0.0f, 1.0f);
        glm::vec3 shares(0.0f);
        shares[from] = 1.0f - along;
        shares[(from + 1) % 3] = along;
        if (glm::distance(corners * shares, point) < glm::distance(corners * best, point))
            best = shares;
    }
    return best;
}

/// How far a texture slides over the mesh when its coordinates change by 1.
float lengthPerUv(const MeshData& mesh, const std::vector<glm::vec2>& uvs)
{
    double area = 0.0;
    double uvArea = 0.0;
    for (std::size_t first = 0; first < mesh.indices.size() && !uvs.empty(); first += 3) {
        const auto edge = [&](const auto& values, int corner) {
            return values[mesh.indices[first + corner]] - values[mesh.indices[first]];
        };
        area += glm::length(glm::cross(edge(mesh.positions, 1), edge(mesh.positions, 2)));
        uvArea += std::abs(glm::determinant(glm::mat2(edge(uvs, 1), edge(uvs, 2))));
    }
    return uvArea > 0.0 ? static_cast<float>(std::sqrt(area / uvArea)) : 0.0f;
}

} // namespace

LevelGauge::LevelGauge(const MeshData& mesh)
    : m_mesh(&mesh)
    , m_lengthPerUv{lengthPerUv(mesh, mesh.uvs[0]), lengthPerUv(mesh, mesh.uvs[1])}
{
    constexpr std::uint64_t mostSamples = 20'000;
    const std::uint64_t count = std::min<std::uint64_t>(mesh.positions.size(), mostSamples);
    // Each is picked anywhere in its stretch, since even steps could keep to the same columns of a grid.
    for (std::uint64_t index = 0; index < count; ++index) {
        const std::uint64_t begin = index * mesh.positions.size() / count;
        const std::uint64_t end = (index + 1) * mesh.positions.size() / count;
        const auto vertex = static_cast<std::uint32_t>(begin + (index * 2654435761U >> 8) % (end - begin));
        m_samples.push_back({vertex, vertex});
    }
}

float LevelGauge::measure(std::span<const std::uint32_t> finer, std::span<const std::uint32_t> level)
{
    moveAnchors(finer, level);
    listFans(level);
    std::vector<float> sizes{0.0f};
    for (const Sample& sample : m_samples) {
        const bool isKept = sample.vertex == sample.anchor;
        if (const float size = isKept ? 0.0f : difference(sample.vertex, nearestSpot(sample, level)); size > 0.0f)
            sizes.push_back(size);
    }
    std::ranges::sort(sizes);
    return std::max(sizes[sizes.size() * 9 / 10], sizes.back() / 4);
}

/// Along the finer triangles' edges, so never across a seam. A piece that has gone altogether loses its samples: the
/// simplifier's own error covers that.
void LevelGauge::moveAnchors(std::span<const std::uint32_t> finer, std::span<const std::uint32_t> level)
{
    std::vector<std::uint32_t> survivor(m_mesh->positions.size(), noVertex);
    for (const std::uint32_t vertex : level)
        survivor[vertex] = vertex;
    // Each vertex takes the nearest of its neighbours' survivors, until none finds a nearer one.
    const std::vector<glm::vec3>& positions = m_mesh->positions;
    const auto offer = [&](std::uint32_t vertex, std::uint32_t other) {
        const auto distanceTo = [&](std::uint32_t to) { return glm::distance(positions[vertex], positions[to]); };
        const std::uint32_t known = survivor[vertex];
        const bool isNearer = other != noVertex && other != known && known != vertex
                              && (known == noVertex || distanceTo(other) < distanceTo(known));
        if (isNearer)
            survivor[vertex] = other;
        return isNearer;
    };
    constexpr int mostRounds = 32;
    bool hasSpread = true;
    for (int round = 0; round < mostRounds && std::exchange(hasSpread, false); ++round) {
        for (std::size_t at = 0; at < finer.size(); ++at)
            hasSpread |= offer(finer[at], survivor[finer[at % 3 == 2 ? at - 2 : at + 1]]);
    }
    for (Sample& sample : m_samples)
        sample.anchor = survivor[sample.anchor];
    std::erase_if(m_samples, [](const Sample& sample) { return sample.anchor == noVertex; });
}

void LevelGauge::listFans(std::span<const std::uint32_t> level)
{
    m_fanStarts.assign(m_mesh->positions.size() + 1, 0);
    for (const std::uint32_t vertex : level)
        ++m_fanStarts[vertex];
    std::partial_sum(m_fanStarts.begin(), m_fanStarts.end(), m_fanStarts.begin());
    m_fans.resize(level.size());
    for (std::size_t at = 0; at < level.size(); ++at)
        m_fans[--m_fanStarts[level[at]]] = static_cast<std::uint32_t>(at / 3);
}

/// Walks from the anchor, for as long as a neighbouring triangle is nearer.
LevelGauge::Spot LevelGauge::nearestSpot(const Sample& sample, std::span<const std::uint32_t> level) const
{
    const std::vector<glm::vec3>& positions = m_mesh->positions;
    const glm::vec3 point = positions[sample.vertex];
    Spot best{{sample.anchor, sample.anchor, sample.anchor}, {1.0f, 0.0f, 0.0f}};
    const auto tryFanOf = [&](std::uint32_t vertex) {
        for (std::uint32_t entry = m_fanStarts[vertex]; entry < m_fanStarts[vertex + 1]; ++entry) {
            const std::uint32_t* corners = &level[3 * std::size_t{m_fans[entry]}];
            const glm::mat3 triangle(positions[corners[0]], positions[corners[1]], positions[corners[2]]);
            const glm::vec3 shares = nearestShares(triangle, point);
            if (const float distance = glm::distance(triangle * shares, point); distance < best.distance)
                best = {{corners[0], corners[1], corners[2]}, shares, distance};
        }
    };
    const auto isOnEdge = [&best] { return std::min({best.shares.x, best.shares.y, best.shares.z}) <= 0.0f; };
    tryFanOf(sample.anchor);
    for (float last = std::numeric_limits<float>::infinity(); best.distance < last && isOnEdge();) {
        last = best.distance;
        std::ranges::for_each(std::array(best.corners), tryFanOf);
    }
    return best;
}

float LevelGauge::difference(std::uint32_t vertex, const Spot& spot) const
{
    const auto atSpot = [&spot](const auto& values) {
        return values[spot.corners[0]] * spot.shares.x + values[spot.corners[1]] * spot.shares.y
               + values[spot.corners[2]] * spot.shares.z;
    };
    const auto changeIn = [&](const auto& values) {
        return values.empty() ? 0.0f : glm::distance(values[vertex], atSpot(values));
    };
    const MeshData& mesh = *m_mesh;
    float size =
        std::max({spot.distance, changeIn(mesh.uvs[0]) * m_lengthPerUv[0], changeIn(mesh.uvs[1]) * m_lengthPerUv[1]});
    for (const MorphTarget& target : mesh.morphTargets)
        size = std::max(size, changeIn(target.positions));

    constexpr float contrastOfFacets = 0.25f; // A mesh with no normals shows each of its triangles.
    const float turn = mesh.normals.empty() ? contrastOfFacets
                                            : glm::distance(mesh.normals[vertex], glm::normalize(atSpot(mesh.normals)));
    float spread = std::numeric_limits<float>::infinity();
    for (const std::uint32_t corner : spot.corners)
        spread = std::min(spread, glm::distance(mesh.positions[corner], mesh.positions[vertex]));
    return std::max(size, spread * std::max({changeIn(mesh.colors), weightMissing(vertex, spot), turn}));
}

/// The share of the vertex that follows other joints than the spot does.
float LevelGauge::weightMissing(std::uint32_t vertex, const Spot& spot) const
{
    const MeshData& mesh = *m_mesh;
    const auto forEachJoint = [&mesh](std::uint32_t of, const auto& visit) {
        for (std::size_t set = 0; set < mesh.joints.size() && !mesh.joints[set].empty(); ++set) {
            for (int place = 0; place < 4; ++place)
                visit(mesh.joints[set][of][place], mesh.weights[set][of][place]);
        }
    };
    float missing = 0.0f;
    forEachJoint(vertex, [&](int joint, float weight) {
        for (int corner = 0; corner < 3; ++corner) {
            forEachJoint(spot.corners[corner], [&](int other, float otherWeight) {
                weight -= other == joint ? otherWeight * spot.shares[corner] : 0.0f;
            });
        }
        missing += std::max(weight, 0.0f);
    });
    return missing;
}

} // namespace kiln
