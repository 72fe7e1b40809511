#include "game/terrain/TerrainChunks.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

constexpr int mostChunkCells = 32;
/// The share of the picture's height by which the ground may be off: 2 pixels in 1,000.
constexpr float allowedError = 0.002f;
/// A cell counts as off by at least this share of its width, since its shading is interpolated too.
constexpr float shadingError = 0.08f;

int stepFor(const TerrainChunks::Chunk& chunk, const glm::mat4& toWorld, std::span<const TerrainChunks::Eye> eyes,
            float detail)
{
    const Bounds box = chunk.bounds.transformed(toWorld);
    float pictureHeight = eyes.empty() ? 0.0f : std::numeric_limits<float>::max();
    for (const TerrainChunks::Eye& eye : eyes) {
        const float distance = glm::distance(eye.position, glm::clamp(eye.position, box.min, box.max));
        pictureHeight = std::min(pictureHeight, eye.nearHeight + eye.spread * distance);
    }
    const float cellWidth = std::max(glm::length(toWorld[0]), glm::length(toWorld[1]));
    for (std::size_t level = chunk.errors.size() - 1; level > 0; --level) {
        const int step = 1 << level;
        const float error = std::max(chunk.errors[level] * glm::length(toWorld[2]),
                                     static_cast<float>(step) * cellWidth * shadingError);
        if (error * detail < pictureHeight * allowedError)
            return step;
    }
    return 1;
}

glm::vec3 smoothNormalAt(const Heightmap& map, glm::ivec2 point)
{
    const glm::ivec2 low = glm::max(point - 1, 0);
    const glm::ivec2 high = glm::min(point + 1, map.cells);
    const glm::vec2 rise(map.height({high.x, point.y}) - map.height({low.x, point.y}),
                         map.height({point.x, high.y}) - map.height({point.x, low.y}));
    return glm::normalize(glm::vec3(-rise / glm::vec2(high - low), 1.0f));
}

} // namespace

void TerrainChunks::setMap(std::shared_ptr<const Heightmap> map)
{
    const std::shared_ptr<const Heightmap> old = std::exchange(m_map, std::move(map));
    const bool isResized = !old || old->cells != m_map->cells;
    if (isResized) {
        m_cells = std::min(m_map->cells, mostChunkCells);
        m_chunks.clear();
        for (int y = 0; y < m_map->cells; y += m_cells) {
            for (int x = 0; x < m_map->cells; x += m_cells)
                m_chunks.emplace_back().corner = {x, y};
        }
    }
    for (Chunk& chunk : m_chunks) {
        if (isResized || differs(chunk, *old))
            measure(chunk);
    }
}

/// The points just outside it count, as its normals depend on them.
bool TerrainChunks::differs(const Chunk& chunk, const Heightmap& old) const
{
    for (int y = -1; y <= m_cells + 1; ++y) {
        const std::size_t first = old.indexOf(chunk.corner + glm::ivec2(-1, y));
        const std::size_t count = old.indexOf(chunk.corner + glm::ivec2(m_cells + 1, y)) - first + 1;
        if (!std::ranges::equal(std::span(old.heights).subspan(first, count),
                                std::span(m_map->heights).subspan(first, count)))
            return true;
    }
    return false;
}

void TerrainChunks::measure(Chunk& chunk) const
{
    chunk = {chunk.corner};
    for (int step = 1; step <= m_cells; step *= 2) {
        float error = 0.0f;
        for (int index = 0; index < (m_cells + 1) * (m_cells + 1); ++index) {
            const glm::ivec2 point = chunk.corner + glm::ivec2(index % (m_cells + 1), index / (m_cells + 1));
            if (step == 1)
                chunk.bounds.add(glm::vec3(point, m_map->height(point)));
            else
                error = std::max(error, std::abs(m_map->heightAt(glm::vec2(point), step) - m_map->height(point)));
        }
        chunk.errors.push_back(error);
    }
}

void TerrainChunks::chooseDetail(const glm::mat4& toWorld, std::span<const Eye> eyes, float detail)
{
    m_steps.clear();
    for (const Chunk& chunk : m_chunks)
        m_steps.push_back(stepFor(chunk, toWorld, eyes, detail));

    const int across = m_map->cells / m_cells;
    for (Chunk& chunk : m_chunks) {
        const auto stepBeside = [&](int x, int y) {
            const glm::ivec2 place = glm::clamp(chunk.corner / m_cells + glm::ivec2(x, y), 0, across - 1);
            return m_steps[place.y * across + place.x];
        };
        const int step = stepBeside(0, 0);
        const glm::ivec4 sideSteps =
            glm::max(glm::ivec4(stepBeside(-1, 0), stepBeside(1, 0), stepBeside(0, -1), stepBeside(0, 1)), step);
        if (chunk.mesh && chunk.step == step && chunk.sideSteps == sideSteps)
            continue;
        chunk.step = step;
        chunk.sideSteps = sideSteps;
        chunk.mesh = meshOf(chunk);
    }
}

std::shared_ptr<const MeshData> TerrainChunks::meshOf(const Chunk& chunk) const
{
    const int quads = m_cells / chunk.step;
    MeshData mesh;
    for (int y = 0; y <= quads; ++y) {
        for (int x = 0; x <= quads; ++x) {
            const glm::ivec2 point = chunk.corner + glm::ivec2(x, y) * chunk.step;
            mesh.bounds.add(mesh.positions.emplace_back(point, m_map->height(point)));
            mesh.normals.push_back(smoothNormalAt(*m_map, point));
            mesh.uvs[0].push_back((glm::vec2(point) + 0.5f) / static_cast<float>(m_map->cells + 1));
        }
    }

    // A vertex that the neighbour lacks slides south or west to the next that it has. With the cells' diagonals as
    // they are, that turns no triangle over.
    const glm::ivec4 strides = chunk.sideSteps / chunk.step;
    const auto vertexAt = [&](int x, int y) {
        if (x == 0 || x == quads)
            y -= y % strides[x == 0 ? 0 : 1];
        else if (y == 0 || y == quads)
            x -= x % strides[y == 0 ? 2 : 3];
        return static_cast<std::uint32_t>(y * (quads + 1) + x);
    };
    const auto addTriangle = [&mesh](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (a != b && b != c && c != a)
            mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (int y = 0; y < quads; ++y) {
        for (int x = 0; x < quads; ++x) {
            addTriangle(vertexAt(x, y), vertexAt(x + 1, y), vertexAt(x + 1, y + 1));
            addTriangle(vertexAt(x, y), vertexAt(x + 1, y + 1), vertexAt(x, y + 1));
        }
    }
    return std::make_shared<const MeshData>(std::move(mesh));
}

} // namespace kiln
