#include "gui/editor/viewport/math/EditorCamera.h"

#include "gui/editor/viewport/math/Geometry.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr float minDistance = 0.001f;
constexpr float maxDistance = 1e6f;

/// By Side.
constexpr std::array<glm::vec2, 6> sideAngles{{{90, 0}, {-90, 0}, {180, 0}, {0, 0}, {0, 90}, {0, -90}}};

float halfHeightPerMetre()
{
    return std::tan(glm::radians(EditorCamera::fov) * 0.5f);
}

} // namespace

View EditorCamera::view(const Bounds& content) const
{
    // All that can be seen is within this many metres of the pivot.
    float radius = m_distance * 10.0f;
    if (!content.empty()) {
        const float farthest = glm::distance(content.center(), m_pivot) + glm::length(content.halfSize());
        radius = std::max(radius, std::min(farthest * 1.1f, maxDistance * 10.0f));
    }

    View view;
    view.fov = fov;
    view.toWorld = glm::mat4(axes());
    if (isOrthographic()) {
        // Zooming in must not cut into the scene, so the eye stands back from all of it.
        view.toWorld[3] = glm::vec4(m_pivot - view.forward() * radius, 1.0f);
        view.orthographicHeight = heightAtPivot();
        view.nearClip = radius * 0.001f;
        view.farClip = radius * 2.0f;
    } else {
        view.toWorld[3] = glm::vec4(eye(), 1.0f);
        view.nearClip = m_distance * 0.004f;
        view.farClip = m_distance + radius;
    }
    return view;
}

glm::vec3 EditorCamera::eye() const
{
    return m_pivot + axes()[2] * m_distance;
}

void EditorCamera::orbit(glm::vec2 degrees)
{
    m_angles = {std::remainder(m_angles.x - degrees.x, 360.0f), std::clamp(m_angles.y + degrees.y, -90.0f, 90.0f)};
    if (m_lens == Lens::OrthographicUntilTurned && !side())
        m_lens = Lens::Perspective;
}

void EditorCamera::look(glm::vec2 degrees)
{
    const glm::vec3 before = eye();
    orbit(degrees);
    m_pivot += before - eye();
}

void EditorCamera::pan(glm::vec2 shares)
{
    m_pivot += axes() * glm::vec3(-shares.x, shares.y, 0.0f) * heightAtPivot();
}

void EditorCamera::zoom(float factor)
{
    m_distance = std::clamp(m_distance * factor, minDistance, maxDistance);
}

void EditorCamera::reach(float factor)
{
    const glm::vec3 before = eye();
    zoom(factor);
    m_pivot += before - eye();
}

void EditorCamera::fly(glm::vec3 metres)
{
    m_pivot += axes() * glm::vec3(metres.x, 0.0f, metres.z) + glm::vec3(0.0f, 0.0f, metres.y);
}

void EditorCamera::frame(const Bounds& box, float aspect)
{
    if (box.empty() || !std::isfinite(glm::length(box.center()) + glm::length(box.halfSize())))
        return;
    constexpr float filledShare = 0.8f;
    constexpr float distanceFromPoint = 5.0f;
    const glm::vec2 slope = glm::vec2(aspect, 1.0f) * halfHeightPerMetre() * filledShare;

    float needed = 0.0f;
    for (const glm::vec3 corner : cornersOf(box)) {
        const glm::vec3 offset = (corner - box.center()) * axes();
        needed = std::max(needed, offset.z + std::max(std::abs(offset.x) / slope.x, std::abs(offset.y) / slope.y));
    }
    m_pivot = box.center();
    m_distance = needed > 0.0f ? std::clamp(needed, minDistance, maxDistance) : distanceFromPoint;
}

void EditorCamera::lookFrom(Side side)
{
    m_angles = sideAngles[static_cast<std::size_t>(side)];
    if (m_lens == Lens::Perspective)
        m_lens = Lens::OrthographicUntilTurned;
}

std::optional<Side> EditorCamera::side() const
{
    const auto* found = std::ranges::find(sideAngles, m_angles);
    return found == sideAngles.end() ? std::nullopt : std::optional(static_cast<Side>(found - sideAngles.begin()));
}

void EditorCamera::adopt(const View& other)
{
    const glm::vec3 back = -other.forward();
    const float level = glm::length(glm::vec2(back));
    // Straight up or down, only the picture's right-hand side says how the eye is turned.
    const float yaw = level > 1e-3f ? std::atan2(back.x, -back.y) : std::atan2(other.toWorld[0].y, other.toWorld[0].x);
    m_angles = glm::degrees(glm::vec2(yaw, std::atan2(back.z, level)));
    m_pivot += other.position() - eye();
    m_lens = Lens::Perspective;
}

glm::mat3 EditorCamera::axes() const
{
    const glm::vec2 sine = glm::sin(glm::radians(glm::dvec2(m_angles)));
    const glm::vec2 cosine = glm::cos(glm::radians(glm::dvec2(m_angles)));
    const glm::vec3 right(cosine.x, sine.x, 0.0f);
    const glm::vec3 back(sine.x * cosine.y, -cosine.x * cosine.y, sine.y);
    return {right, glm::cross(back, right), back};
}

float EditorCamera::heightAtPivot() const
{
    return 2.0f * m_distance * halfHeightPerMetre();
}

} // namespace kiln
