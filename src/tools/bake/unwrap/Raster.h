#pragma once

#include <glm/glm.hpp>

#include <array>

namespace kiln::bake {

using FlatTriangle = std::array<glm::vec2, 3>;

inline float crossOf(glm::vec2 a, glm::vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// Twice the area, and negative if it winds clockwise.
inline float doubleAreaOf(const FlatTriangle& corners)
{
    return crossOf(corners[1] - corners[0], corners[2] - corners[0]);
}

/// How much of each corner makes up a point, which may be outside. The triangle must have an area.
inline glm::vec3 weightsOf(const FlatTriangle& corners, glm::vec2 point)
{
    const auto& [a, b, c] = corners;
    return glm::vec3(crossOf(b - point, c - point), crossOf(c - point, a - point), crossOf(a - point, b - point))
           / doubleAreaOf(corners);
}

/// The point of a triangle that is nearest to another.
inline glm::vec2 nearestIn(const FlatTriangle& corners, glm::vec2 point)
{
    if (glm::all(glm::greaterThanEqual(weightsOf(corners, point), glm::vec3(0.0f))))
        return point;
    glm::vec2 nearest = corners[0];
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const glm::vec2 along = corners[(side + 1) % 3] - corners[side];
        const glm::vec2 foot =
            corners[side]
            + along * glm::clamp(glm::dot(point - corners[side], along) / glm::dot(along, along), 0.0f, 1.0f);
        if (glm::distance(foot, point) < glm::distance(nearest, point))
            nearest = foot;
    }
    return nearest;
}

/// Calls `visit(texel)` for each texel of a picture whose middle may be within 1 of a triangle that has an area.
template <class Visit> void forEachTexelNear(const FlatTriangle& corners, glm::ivec2 size, const Visit& visit)
{
    const auto& [a, b, c] = corners;
    if (!(std::abs(doubleAreaOf(corners)) > 1e-9f))
        return;
    const glm::ivec2 begin = glm::max(glm::ivec2(glm::min(a, glm::min(b, c)) - 1.0f), 0);
    const glm::ivec2 end = glm::min(glm::ivec2(glm::max(a, glm::max(b, c)) + 2.0f), size);
    for (int y = begin.y; y < end.y; ++y) {
        for (int x = begin.x; x < end.x; ++x)
            visit(glm::ivec2(x, y));
    }
}

} // namespace kiln::bake
