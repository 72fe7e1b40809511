#include "physics/shapes/Heightfield.h"

#include "physics/BulletMath.h"

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <LinearMath/btAabbUtil2.h>

#include <algorithm>

namespace kiln {
namespace {

/// In a map's space. A query that only touches a cell must not lose it by rounding.
constexpr float cellSlack = 0.01f;

/// The least and the greatest X of a line while it crosses a row of cells.
glm::vec2 spanInRow(glm::vec3 from, glm::vec3 to, int row)
{
    glm::vec2 shares(0.0f, 1.0f);
    if (from.y != to.y) {
        const glm::vec2 sides = glm::vec2(-cellSlack, 1 + cellSlack) + static_cast<float>(row);
        shares = glm::clamp((sides - from.y) / (to.y - from.y), 0.0f, 1.0f);
    }
    const glm::vec2 ends = from.x + shares * (to.x - from.x);
    return {std::min(ends.x, ends.y) - cellSlack, std::max(ends.x, ends.y) + cellSlack};
}

} // namespace

Heightfield::Heightfield(const Heightmap& map, glm::vec3 size) : m_map(&map), m_bounds(map.bounds())
{
    m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE; // It is spare. Bullet takes the custom type for a distance field.
    const glm::vec3 own = m_bounds.halfSize() * 2.0f;
    m_stretch = toBullet({size.x / own.x, size.y / own.y, own.z > 0.0f ? size.z / own.z : 1.0f});
}

glm::vec3 Heightfield::vertex(glm::ivec2 point) const
{
    return (glm::vec3(point, m_map->height(point)) - m_bounds.center()) * toGlm(m_stretch);
}

glm::vec3 Heightfield::toMap(const btVector3& point) const
{
    return toGlm(point / m_stretch) + m_bounds.center();
}

glm::vec3 Heightfield::settledNormal(glm::vec3 point, glm::vec3 normal) const
{
    // One place in each of the six triangles that meet at a vertex.
    constexpr std::array ways{glm::vec2(2, 1),   glm::vec2(1, 2),   glm::vec2(-1, 1),
                              glm::vec2(-2, -1), glm::vec2(-1, -2), glm::vec2(1, -1)};
    const glm::vec2 place(toMap(toBullet(point)));
    if (glm::clamp(place, cellSlack, static_cast<float>(m_map->cells) - cellSlack) != place)
        return normal; // The rim is a real edge.

    std::array<glm::vec3, ways.size()> faces{};
    glm::vec3 mean(0.0f);
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const glm::vec2 slope = m_map->slopeAt(place + ways[index] * cellSlack);
        mean += faces[index] = glm::normalize(glm::vec3(-slope, 1.0f) / toGlm(m_stretch));
    }
    // A normal that lies among those of the faces belongs to a ridge, and one against them to the underside.
    mean = glm::normalize(mean);
    const float lean = glm::dot(normal, mean);
    if (lean < -0.5f || std::ranges::any_of(faces, [&](glm::vec3 face) { return lean > glm::dot(face, mean); }))
        return normal;
    return std::ranges::max(faces, {}, [normal](glm::vec3 face) { return glm::dot(face, normal); });
}

void Heightfield::processAllTriangles(btTriangleCallback* callback, const btVector3& min, const btVector3& max) const
{
    const Bounds area{glm::min(toMap(min), toMap(max)) - cellSlack, glm::max(toMap(min), toMap(max)) + cellSlack};
    if (!glm::all(glm::lessThanEqual(area.min, m_bounds.max)) || !glm::all(glm::lessThanEqual(m_bounds.min, area.max)))
        return;
    const auto cellsOf = [this](glm::vec2 span) {
        return glm::ivec2(glm::clamp(span, 0.0f, static_cast<float>(m_map->cells - 1)));
    };
    // The box around a long ray would hold most of the map.
    const auto* ray = dynamic_cast<const btTriangleRaycastCallback*>(callback);
    const glm::ivec2 rows = cellsOf({area.min.y, area.max.y});
    for (int y = rows[0]; y <= rows[1]; ++y) {
        const glm::ivec2 columns =
            cellsOf(ray ? spanInRow(toMap(ray->m_from), toMap(ray->m_to), y) : glm::vec2(area.min.x, area.max.x));
        for (int x = columns[0]; x <= columns[1]; ++x)
            processCell(*callback, {x, y}, area);
    }
}

void Heightfield::processCell(btTriangleCallback& callback, glm::ivec2 cell, const Bounds& area) const
{
    const std::array points{cell, cell + glm::ivec2(1, 0), cell + 1, cell + glm::ivec2(0, 1)};
    if (std::ranges::all_of(points, [&](glm::ivec2 point) { return m_map->height(point) < area.min.z; })
        || std::ranges::all_of(points, [&](glm::ivec2 point) { return m_map->height(point) > area.max.z; }))
        return;
    for (const int half : {0, 1}) {
        std::array corners{toBullet(vertex(points[0])), toBullet(vertex(points[1 + half])),
                           toBullet(vertex(points[2 + half]))};
        callback.processTriangle(corners.data(), 0, (cell.y * m_map->cells + cell.x) * 2 + half);
    }
}

void Heightfield::getAabb(const btTransform& frame, btVector3& min, btVector3& max) const
{
    btTransformAabb(toBullet(m_bounds.halfSize()) * m_stretch.absolute(), getMargin(), frame, min, max);
}

} // namespace kiln
