#include "gui/editor/viewport/math/Geometry.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace kiln {
namespace {

float distanceToSegment(glm::vec2 from, glm::vec2 to, glm::vec2 point)
{
    const glm::vec2 along = to - from;
    const float squared = glm::dot(along, along);
    const float share = squared > 0.0f ? std::clamp(glm::dot(point - from, along) / squared, 0.0f, 1.0f) : 0.0f;
    return glm::distance(from + along * share, point);
}

} // namespace

float roundTo(float value, double step)
{
    // Adding zero turns -0 into 0.
    return static_cast<float>(std::round(value / step) * step) + 0.0f;
}

double decadeBelow(float value)
{
    return std::pow(10.0, std::floor(std::log10(static_cast<double>(value))));
}

std::array<glm::vec3, 8> cornersOf(const Bounds& box)
{
    std::array<glm::vec3, 8> corners{};
    for (int i = 0; i < 8; ++i)
        corners[i] = glm::mix(box.min, box.max, glm::bvec3(i & 1, i & 2, i & 4));
    return corners;
}

std::vector<glm::vec3> arc(glm::vec3 center, glm::vec3 x, glm::vec3 y, float from, float to, int segments)
{
    std::vector<glm::vec3> points;
    points.reserve(segments + 1);
    for (int i = 0; i <= segments; ++i) {
        const float angle = glm::mix(from, to, static_cast<float>(i) / static_cast<float>(segments));
        points.push_back(center + x * std::cos(angle) + y * std::sin(angle));
    }
    return points;
}

std::vector<glm::vec3> circle(glm::vec3 center, glm::vec3 x, glm::vec3 y)
{
    return arc(center, x, y, 0.0f, glm::two_pi<float>(), 96);
}

float cross(glm::vec2 a, glm::vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

Path convexHull(Path points)
{
    if (points.size() < 3)
        return points;
    std::ranges::sort(points, [](glm::vec2 a, glm::vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    Path hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const glm::vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0.0f)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

float distanceToLine(std::span<const glm::vec2> line, glm::vec2 point)
{
    float nearest = std::numeric_limits<float>::infinity();
    for (std::size_t i = 1; i < line.size(); ++i)
        nearest = std::min(nearest, distanceToSegment(line[i - 1], line[i], point));
    return nearest;
}

float distanceToArea(std::span<const glm::vec2> polygon, glm::vec2 point)
{
    float nearest = std::numeric_limits<float>::infinity();
    std::size_t leftOf = 0;
    std::size_t rightOf = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec2 from = polygon[i];
        const glm::vec2 to = polygon[(i + 1) % polygon.size()];
        const float side = cross(to - from, point - from);
        leftOf += side > 0.0f ? 1 : 0;
        rightOf += side < 0.0f ? 1 : 0;
        nearest = std::min(nearest, distanceToSegment(from, to, point));
    }
    return (leftOf == 0) != (rightOf == 0) ? 0.0f : nearest;
}

} // namespace kiln
