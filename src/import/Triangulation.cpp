#include "import/Triangulation.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

struct Corner {
    std::uint32_t vertex;
    glm::dvec2 point;
};

/// Positive where a, b, c turn anticlockwise.
double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The polygon seen along its normal, so that it runs anticlockwise.
std::vector<Corner> flattened(std::span<const std::uint32_t> polygon, std::span<const glm::vec3> positions)
{
    const auto offset = [&](std::size_t i) {
        return glm::dvec3(positions[polygon[i]]) - glm::dvec3(positions[polygon[0]]);
    };
    glm::dvec3 normal(0.0);
    for (std::size_t i = 2; i < polygon.size(); ++i)
        normal += glm::cross(offset(i - 1), offset(i));
    const glm::dvec3 aside = std::abs(normal.x) > std::abs(normal.y) ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
    // Their lengths do not matter: no test below measures anything.
    const glm::dvec3 right = glm::cross(aside, normal);
    const glm::dvec3 up = glm::cross(normal, right);

    std::vector<Corner> corners;
    corners.reserve(polygon.size());
    for (std::size_t i = 0; i < polygon.size(); ++i)
        corners.push_back({polygon[i], {glm::dot(offset(i), right), glm::dot(offset(i), up)}});
    return corners;
}

std::array<Corner, 3> triangleAt(const std::vector<Corner>& corners, std::size_t tip)
{
    const std::size_t count = corners.size();
    return {corners[(tip + count - 1) % count], corners[tip % count], corners[(tip + 1) % count]};
}

bool isEar(const std::vector<Corner>& corners, std::size_t tip)
{
    const auto [a, b, c] = triangleAt(corners, tip);
    const auto isInside = [&](const Corner& other) {
        const glm::dvec2 p = other.point;
        return turn(c.point, a.point, p) >= 0 && turn(a.point, b.point, p) >= 0 && turn(b.point, c.point, p) >= 0
               && p != a.point && p != b.point && p != c.point;
    };
    const bool isRepeat = a.point == b.point || b.point == c.point;
    return isRepeat || (turn(a.point, b.point, c.point) > 0 && std::ranges::none_of(corners, isInside));
}

} // namespace

void triangulate(std::span<const std::uint32_t> polygon, std::span<const glm::vec3> positions,
                 std::vector<std::uint32_t>& indices)
{
    if (polygon.size() == 3) {
        indices.insert(indices.end(), polygon.begin(), polygon.end());
        return;
    }
    // Starting at the second corner splits a convex quad from its first corner to its third, as modellers show it.
    std::vector<Corner> corners = flattened(polygon, positions);
    for (std::size_t tip = 1; corners.size() >= 3;) {
        for (std::size_t tries = 0; tries < corners.size() && !isEar(corners, tip); ++tries)
            ++tip;
        for (const Corner& corner : triangleAt(corners, tip))
            indices.push_back(corner.vertex);
        tip %= corners.size();
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
    }
}

} // namespace kiln
