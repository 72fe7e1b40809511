#include "render/pass/sight/ClipSpace.h"

#include <algorithm>

namespace kiln {
namespace {

using Side = Whereabouts::Side;

/// A point is within the view where its dot product with each plane is not negative.
const std::array<std::pair<Side, glm::vec4>, 6> clipPlanes{{{Side::Near, {0, 0, 1, 1}},
                                                            {Side::Far, {0, 0, -1, 1}},
                                                            {Side::Left, {1, 0, 0, 1}},
                                                            {Side::Right, {-1, 0, 0, 1}},
                                                            {Side::Below, {0, 1, 0, 1}},
                                                            {Side::Above, {0, -1, 0, 1}}}};

bool isPosition(glm::vec4 clip)
{
    return !glm::any(glm::isnan(clip)) && !glm::any(glm::isinf(clip)) && clip != glm::vec4(0.0f);
}

/// The part of a convex polygon that is on the inner side of a plane.
std::vector<glm::vec4> clipped(const std::vector<glm::vec4>& polygon, glm::vec4 plane)
{
    std::vector<glm::vec4> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::vec4 from = polygon[index];
        const glm::vec4 to = polygon[(index + 1) % polygon.size()];
        const float fromHeight = glm::dot(plane, from);
        const float toHeight = glm::dot(plane, to);
        if (fromHeight >= 0.0f)
            kept.push_back(from);
        if ((fromHeight >= 0.0f) != (toHeight >= 0.0f))
            kept.push_back(glm::mix(from, to, fromHeight / (fromHeight - toHeight)));
    }
    return kept;
}

} // namespace

void ClipSpaceSurvey::add(std::span<const glm::vec4> corners)
{
    if (!std::ranges::all_of(corners, isPosition))
        return;
    m_vertices += corners.size();
    for (const glm::vec4 corner : corners)
        m_depths = {std::min(m_depths.x, depthOf(corner)), std::max(m_depths.y, depthOf(corner))};

    bool isWhollyOutside = false;
    for (int plane = 0; plane < planeCount; ++plane) {
        const std::size_t before = m_outside[plane];
        for (const glm::vec4 corner : corners) {
            if (const float beyond = -glm::dot(clipPlanes[plane].second, corner); beyond > 0.0f)
                m_leastOutside[plane] = m_outside[plane]++ == 0 ? beyond : std::min(m_leastOutside[plane], beyond);
        }
        isWhollyOutside = isWhollyOutside || m_outside[plane] - before == corners.size();
    }
    if (!isWhollyOutside)
        addWithin(corners);
}

void ClipSpaceSurvey::addWithin(std::span<const glm::vec4> corners)
{
    std::vector<glm::vec4> polygon(corners.begin(), corners.end());
    for (const auto& [side, plane] : clipPlanes)
        polygon = clipped(polygon, plane);
    for (const glm::vec4 corner : polygon) {
        if (corner.w > 0.0f) {
            m_lowest = glm::min(m_lowest, glm::vec2(corner) / corner.w);
            m_highest = glm::max(m_highest, glm::vec2(corner) / corner.w);
        }
    }
}

Whereabouts ClipSpaceSurvey::whereabouts() const
{
    if (m_vertices == 0)
        return {};
    if (m_lowest.x <= m_highest.x)
        return {Side::Within, 0.0f, (m_highest - m_lowest) * m_size / 2.0f};

    const auto plane = std::ranges::max_element(m_outside) - m_outside.begin();
    const auto& [side, equation] = clipPlanes[plane];
    if (side == Side::Near)
        return m_depths.y < 0.0f ? Whereabouts{Side::Behind, -m_depths.y} : Whereabouts{side, m_depths.y};
    if (side == Side::Far)
        return {side, m_depths.x};
    return {side, m_leastOutside[plane] / glm::length(glm::vec3(equation * m_projection))};
}

/// With perspective, w has the depth far more exactly than z does.
float ClipSpaceSurvey::depthOf(glm::vec4 clip) const
{
    return m_projection[2][3] != 0.0f ? clip.w : (m_projection[3][2] - clip.z) / m_projection[2][2];
}

} // namespace kiln
