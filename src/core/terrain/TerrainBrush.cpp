#include "core/terrain/TerrainBrush.h"

#include "core/terrain/Heightmap.h"

#include <algorithm>

namespace kiln {
namespace {

/// Of the next points, which takes out roughness, and those `reach` away, which takes out larger bumps.
float meanAround(const Heightmap& map, glm::ivec2 point, glm::ivec2 reach)
{
    float sum = 0.0f;
    for (int index = 0; index < 9; ++index) {
        const glm::ivec2 way(index % 3 - 1, index / 3 - 1);
        sum += map.height(point + way) + map.height(point + way * reach);
    }
    return sum / 18;
}

float brushedHeight(const TerrainBrush& brush, const Heightmap& map, glm::ivec2 point, float weight)
{
    const float height = map.height(point);
    switch (brush.kind) {
    case TerrainBrush::Kind::Raise: return height + brush.rise * weight;
    case TerrainBrush::Kind::Lower: return height - brush.rise * weight;
    case TerrainBrush::Kind::Flatten: return glm::mix(height, brush.level, weight);
    default: return glm::mix(height, meanAround(map, point, glm::ivec2(glm::ceil(brush.radius / 6.0f))), weight);
    }
}

} // namespace

void TerrainBrush::dab(Heightmap& map, glm::vec2 center) const
{
    const auto side = static_cast<float>(map.cells);
    const glm::ivec2 first(glm::ceil(glm::clamp(center - radius, 0.0f, side)));
    const glm::ivec2 last(glm::clamp(center + radius, 0.0f, side));
    std::vector<std::pair<std::size_t, float>> heights; // Set afterwards, as smoothing reads the old ones.
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const float distance = glm::length((glm::vec2(x, y) - center) / radius);
            const float weight = strength * (1.0f - glm::smoothstep(0.0f, 1.0f, distance));
            const std::size_t index = map.indexOf({x, y});
            if (kind != Kind::Paint) {
                heights.emplace_back(index, brushedHeight(*this, map, {x, y}, weight));
                continue;
            }
            for (int other = 1; other <= std::ssize(map.shares); ++other) {
                float& share = map.shares[other - 1][index];
                share = glm::mix(share, other == layer ? 1.0f : 0.0f, weight);
            }
        }
    }
    for (const auto& [index, height] : heights)
        map.heights[index] = std::clamp(height, -Heightmap::highest, Heightmap::highest);
}

} // namespace kiln
