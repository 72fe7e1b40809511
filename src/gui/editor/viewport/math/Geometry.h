#pragma once

#include "core/base/Bounds.h"

#include <array>
#include <span>
#include <vector>

namespace kiln {

/// Points on screen, in order.
using Path = std::vector<glm::vec2>;

/// The nearest multiple of `step`, as the float that a person typing it would get.
float roundTo(float value, double step);
/// The greatest power of ten that is not above `value`.
double decadeBelow(float value);

std::array<glm::vec3, 8> cornersOf(const Bounds& box);

/// `segments` + 1 points on an ellipse, from `from` to `to` radians. The angle goes from `x` towards `y`.
std::vector<glm::vec3> arc(glm::vec3 center, glm::vec3 x, glm::vec3 y, float from, float to, int segments);
/// The whole ellipse; its last point is its first.
std::vector<glm::vec3> circle(glm::vec3 center, glm::vec3 x, glm::vec3 y);

/// Positive if `b` is turned from `a` as Y is from X.
float cross(glm::vec2 a, glm::vec2 b);
Path convexHull(Path points);

/// Infinite for a path of less than two points.
float distanceToLine(std::span<const glm::vec2> line, glm::vec2 point);
/// 0 inside the polygon, which must be convex.
float distanceToArea(std::span<const glm::vec2> polygon, glm::vec2 point);

} // namespace kiln
