#include "render/light/LampGrid.h"

#include "core/base/Profiler.h"
#include "render/cull/Frustum.h"
#include "render/light/LightingBlock.h"

#include <numeric>

namespace kiln {
namespace {

constexpr int sliceCount = 32;
constexpr int mostTilesAcross = 48;
constexpr int smallestTile = 16;
constexpr float longestRange = 1e15f; // Its inverse square is still above 0.

struct ViewSphere {
    glm::vec2 across;
    float depth;
    float radius;
};

/// Where the clusters are in the eye's space.
class Clusters {
public:
    Clusters(const View& view, glm::ivec2 size, float firstDepth, float lastDepth)
        : m_isFlat(view.orthographicHeight > 0.0f)
        , m_tile(std::max(smallestTile, (std::max(size.x, size.y) + mostTilesAcross - 1) / mostTilesAcross))
        , m_counts((size + m_tile - 1) / m_tile, sliceCount)
        , m_middle(glm::vec2(size) / (2.0f * m_tile))
        , m_firstDepth(firstDepth)
        , m_perDepth(1.0f / std::max(firstDepth, 1.0f))
        , m_slicesPerOctave(sliceCount / std::log2(1.0f + std::max(lastDepth - firstDepth, 0.01f) * m_perDepth))
    {
        const glm::mat4 projection = view.projection(static_cast<float>(size.x) / static_cast<float>(size.y));
        m_tileSpread = 1.0f / (glm::vec2(projection[0][0], projection[1][1]) * m_middle);
        for (int slice = 0; slice <= sliceCount; ++slice)
            m_depths[slice] = firstDepth + (std::exp2(slice / m_slicesPerOctave) - 1.0f) / m_perDepth;
    }

    std::size_t count() const { return static_cast<std::size_t>(m_counts.x) * m_counts.y * m_counts.z; }

    void describe(const glm::mat3& toView, LightingBlock& block) const
    {
        const glm::mat3x4 axes(glm::transpose(toView));
        const glm::vec4 one(0.0f, 0.0f, 0.0f, 1.0f);
        const glm::vec4 depth = -axes[2];
        const glm::vec4 width = m_isFlat ? one : depth;
        block.toCluster = {axes[0] / m_tileSpread.x + width * m_middle.x, axes[1] / m_tileSpread.y + width * m_middle.y,
                           one + (depth - one * m_firstDepth) * m_perDepth, width};
        block.clusterCounts = m_counts;
        block.slicesPerOctave = m_slicesPerOctave;
    }

    /// Calls `visit(first cluster, count)` for each row of those that a sphere touches.
    template <class Visit> void forEachRow(const ViewSphere& sphere, const Visit& visit) const
    {
        for (int slice = 0; slice < sliceCount; ++slice) {
            const glm::vec2 depths(std::max(m_depths[slice], sphere.depth - sphere.radius),
                                   std::min(m_depths[slice + 1], sphere.depth + sphere.radius));
            if (depths.x > depths.y)
                continue;
            const float gap = sphere.depth - std::clamp(sphere.depth, depths.x, depths.y);
            const float squared = std::max(sphere.radius * sphere.radius - gap * gap, 0.0f);
            const glm::vec2 widths = m_isFlat ? glm::vec2(1.0f) : depths;
            const glm::ivec2 rows = tilesAround(1, sphere.across.y, std::sqrt(squared), widths);
            for (int row = rows.x; row < rows.y; ++row) {
                const glm::vec2 lower = (row - m_middle.y) * m_tileSpread.y * widths;
                const glm::vec2 upper = lower + m_tileSpread.y * widths;
                const float rise =
                    sphere.across.y
                    - std::clamp(sphere.across.y, std::min(lower.x, lower.y), std::max(upper.x, upper.y));
                const glm::ivec2 columns =
                    tilesAround(0, sphere.across.x, std::sqrt(std::max(squared - rise * rise, 0.0f)), widths);
                visit((slice * m_counts.y + row) * m_counts.x + columns.x, columns.y - columns.x);
            }
        }
    }

private:
    /// The first and the end. `widths` are the view's at two depths, over its width at 1 m.
    glm::ivec2 tilesAround(int axis, float middle, float radius, glm::vec2 widths) const
    {
        const glm::vec2 lower = (middle - radius) / (widths * m_tileSpread[axis]);
        const glm::vec2 upper = (middle + radius) / (widths * m_tileSpread[axis]);
        const glm::vec2 span(std::min(lower.x, lower.y), std::max(upper.x, upper.y) + 1.0f);
        return glm::clamp(span + m_middle[axis], 0.0f, static_cast<float>(m_counts[axis]));
    }

    bool m_isFlat;
    int m_tile; ///< In pixels.
    glm::ivec3 m_counts;
    glm::vec2 m_middle; ///< Of the picture, in tiles.
    glm::vec2 m_tileSpread{0.0f};
    float m_firstDepth;
    float m_perDepth;
    float m_slicesPerOctave;
    std::array<float, sliceCount + 1> m_depths{};
};

} // namespace

void SeenLamp::findAmong(std::span<const DrawLight> lights, const DrawLight* firstSun, const glm::mat4& worldToClip,
                         std::vector<SeenLamp>& seen)
{
    const Frustum frustum(worldToClip);
    seen.clear();
    for (const DrawLight& light : lights) {
        SeenLamp lamp{&light, light.position, std::min(light.range, longestRange)};
        if (light.kind == LightKind::Spot && light.cosOuter > 0.5f) {
            lamp.radius /= 2.0f * light.cosOuter;
            lamp.middle -= light.backwards() * lamp.radius;
        }
        const bool reaches = light.kind == LightKind::Sun
                             || (lamp.radius > 0.0f && std::isfinite(glm::dot(lamp.middle, lamp.middle))
                                 && frustum.mayContain({lamp.middle - lamp.radius, lamp.middle + lamp.radius}));
        if (reaches && &light != firstSun && light.intensity != glm::vec3(0.0f))
            seen.push_back(lamp);
    }
}

void LampGrid::build(std::span<const SeenLamp> lamps, const View& view, glm::ivec2 size, std::size_t mostEntries,
                     LightingBlock& block)
{
    const ProfileZone zone("Cluster lamps");
    const glm::mat4 toView = view.viewMatrix();
    const auto sphereOf = [&toView](const SeenLamp& lamp) {
        const glm::vec4 middle = toView * glm::vec4(lamp.middle, 1.0f);
        return ViewSphere{middle, -middle.z, lamp.radius};
    };
    glm::vec2 depths(view.farClip, view.nearClip);
    for (const SeenLamp& lamp : lamps) {
        if (const float depth = sphereOf(lamp).depth; lamp.light->kind != LightKind::Sun)
            depths = {std::min(depths.x, depth - lamp.radius), std::max(depths.y, depth + lamp.radius)};
    }
    const Clusters clusters(view, size, std::max(depths.x, view.nearClip), std::min(depths.y, view.farClip));
    clusters.describe(toView, block);

    // A lamp that reaches most clusters is not worth listing, and one that there is no room for cannot be.
    m_texels.clear();
    m_rows.clear();
    m_listed.clear();
    const std::size_t roomForRows = m_rows.capacity();
    std::size_t room = mostEntries - std::min(mostEntries, clusters.count() + 1);
    for (const SeenLamp& lamp : lamps) {
        const std::size_t before = m_rows.size();
        std::size_t reached = 0;
        clusters.forEachRow(sphereOf(lamp), [&](std::uint32_t first, std::uint32_t count) {
            if (count > 0)
                m_rows.push_back({first, first + count, static_cast<std::uint32_t>(m_listed.size())});
            reached += count;
        });
        if (lamp.light->kind == LightKind::Sun || reached > std::min(clusters.count() * 3 / 4, room)) {
            m_rows.resize(before);
            appendTexels(lamp, view.position());
        } else if (reached > 0) {
            m_listed.push_back(&lamp);
            room -= reached;
        }
    }
    if (m_rows.size() > roomForRows) // The lists' lengths waver as lamps move, so they grow with room to spare.
        m_rows.reserve(2 * m_rows.size());
    block.lampsEverywhere = static_cast<int>(m_texels.size() / 4);
    for (const SeenLamp* lamp : m_listed)
        appendTexels(*lamp, view.position());
    m_texels.resize(std::max<std::size_t>(m_texels.size(), 4));
    sortEntries(clusters.count(), block.lampsEverywhere);
}

void LampGrid::appendTexels(const SeenLamp& lamp, glm::vec3 eye)
{
    constexpr float narrowestFade = 1e-4f;
    const DrawLight& light = *lamp.light;
    const float range = std::min(light.range, longestRange);
    const bool isSpot = light.kind == LightKind::Spot;
    const float scale = isSpot ? 1.0f / std::max(light.cosInner - light.cosOuter, narrowestFade) : 0.0f;
    m_texels.insert(m_texels.end(),
                    {light.kind == LightKind::Sun ? glm::vec4(light.backwards(), 0.0f)
                                                  : glm::vec4(light.position - eye, 1.0f / (range * range)),
                     {light.intensity, isSpot ? -light.cosOuter * scale : 1.0f},
                     {light.backwards() * scale, light.flatness},
                     lamp.shadow});
}

void LampGrid::sortEntries(std::size_t clusterCount, std::uint32_t firstListed)
{
    m_clusters.assign(clusterCount + 1, 0);
    m_clusters[0] = m_clusters.size();
    for (const Row& row : m_rows) {
        for (std::uint32_t cluster = row.first; cluster < row.end; ++cluster)
            ++m_clusters[cluster];
    }
    std::partial_sum(m_clusters.begin(), m_clusters.end(), m_clusters.begin());
    if (m_clusters.back() > m_clusters.capacity())
        m_clusters.reserve(std::size_t{2} * m_clusters.back());
    m_clusters.resize(m_clusters.back());
    // Filling each from its end leaves its beginning behind.
    for (const Row& row : m_rows) {
        for (std::uint32_t cluster = row.first; cluster < row.end; ++cluster)
            m_clusters[--m_clusters[cluster]] = firstListed + row.listed;
    }
}

} // namespace kiln
