#include "core/terrain/Heightmap.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

/// One triangle of a grid, as a plane.
struct Facet {
    float value;
    glm::vec2 slope;
};

Facet facetAt(const Heightmap& map, const Heightmap::Grid& grid, glm::vec2 place, int step)
{
    const glm::vec2 inside = glm::clamp(place, 0.0f, static_cast<float>(map.cells)) / static_cast<float>(step);
    const glm::ivec2 cell = glm::min(glm::ivec2(inside), map.cells / step - 1);
    const glm::vec2 within = inside - glm::vec2(cell);
    const auto corner = [&](int x, int y) { return grid[map.indexOf((cell + glm::ivec2(x, y)) * step)]; };
    const glm::vec2 rise = within.x > within.y ? glm::vec2(corner(1, 0) - corner(0, 0), corner(1, 1) - corner(1, 0))
                                               : glm::vec2(corner(1, 1) - corner(0, 1), corner(0, 1) - corner(0, 0));
    return {corner(0, 0) + glm::dot(rise, within), rise / static_cast<float>(step)};
}

/// The part of a ray that is inside a box.
std::optional<std::pair<glm::vec3, glm::vec3>> partWithin(const Bounds& box, glm::vec3 origin, glm::vec3 direction)
{
    float enters = 0.0f;
    float leaves = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        if (!std::isfinite(origin[axis]) || !std::isfinite(direction[axis]))
            return std::nullopt;
        const float speed = direction[axis] == 0.0f ? 1e-20f : direction[axis];
        const float toMin = (box.min[axis] - origin[axis]) / speed;
        const float toMax = (box.max[axis] - origin[axis]) / speed;
        enters = std::max(enters, std::min(toMin, toMax));
        leaves = std::min(leaves, std::max(toMin, toMax));
    }
    if (enters > leaves)
        return std::nullopt;
    return std::pair(origin + direction * enters, origin + direction * leaves);
}

} // namespace

Heightmap::Heightmap(int count) : cells(count), heights((count + 1) * (count + 1)), shares{heights, heights, heights} {}

float Heightmap::heightAt(glm::vec2 place, int step) const
{
    return facetAt(*this, heights, place, step).value;
}

glm::vec2 Heightmap::slopeAt(glm::vec2 place) const
{
    return facetAt(*this, heights, place, 1).slope;
}

Bounds Heightmap::bounds() const
{
    const auto [low, high] = std::ranges::minmax(heights);
    return {glm::vec3(0, 0, low), glm::vec3(cells, cells, high)};
}

std::optional<glm::vec3> Heightmap::hit(glm::vec3 origin, glm::vec3 direction) const
{
    Bounds box = bounds();
    box.min.z -= 1.0f;
    box.max.z += 1.0f;
    const auto part = partWithin(box, origin, direction);
    if (!part)
        return std::nullopt;

    const auto isAbove = [this](glm::vec3 point) { return point.z > heightAt(glm::vec2(point)); };
    const float across = glm::length(glm::vec2(part->second - part->first));
    const int steps = 1 + static_cast<int>(std::min(across, 2.0f * mostCells) * 4);
    glm::vec3 before = part->first;
    for (int step = 1; step <= steps; ++step) {
        glm::vec3 after = glm::mix(part->first, part->second, static_cast<float>(step) / static_cast<float>(steps));
        if (isAbove(before) && !isAbove(after)) {
            for (int halvings = 0; halvings < 24; ++halvings) {
                const glm::vec3 middle = (before + after) / 2.0f;
                (isAbove(middle) ? before : after) = middle;
            }
            return glm::vec3(glm::vec2(after), heightAt(glm::vec2(after)));
        }
        before = after;
    }
    return std::nullopt;
}

Heightmap Heightmap::resampled(int count) const
{
    Heightmap made(count);
    for (int y = 0; y <= count; ++y) {
        for (int x = 0; x <= count; ++x) {
            const glm::vec2 place = glm::vec2(x, y) * static_cast<float>(cells) / static_cast<float>(count);
            const std::size_t index = made.indexOf({x, y});
            made.heights[index] = heightAt(place);
            for (std::size_t layer = 0; layer < shares.size(); ++layer)
                made.shares[layer][index] = facetAt(*this, shares[layer], place, 1).value;
        }
    }
    return made;
}

} // namespace kiln
