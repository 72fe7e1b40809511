#include "gui/editor/viewport/math/Projection.h"

#include <algorithm>
#include <cmath>

namespace kiln {

std::optional<glm::vec3> Ray::hitPlane(glm::vec3 point, glm::vec3 normal) const
{
    const float approach = glm::dot(direction, normal);
    if (std::abs(approach) < 1e-3f)
        return std::nullopt;
    const float distance = glm::dot(point - origin, normal) / approach;
    return distance >= 0.0f ? std::optional(at(distance)) : std::nullopt;
}

Projection::Projection(const View& view, glm::vec2 size) : m_view(view), m_size(glm::max(size, 1.0f)) {}

float Projection::depthOf(glm::vec3 point) const
{
    return glm::dot(point - m_view.position(), m_view.forward());
}

std::optional<glm::vec2> Projection::project(glm::vec3 point) const
{
    return depthOf(point) >= m_view.nearClip ? std::optional(toPixel(point)) : std::nullopt;
}

std::optional<std::pair<glm::vec2, glm::vec2>> Projection::project(glm::vec3 from, glm::vec3 to) const
{
    const float fromDepth = depthOf(from) - m_view.nearClip;
    const float toDepth = depthOf(to) - m_view.nearClip;
    if (fromDepth >= 0.0f && toDepth >= 0.0f)
        return std::pair(toPixel(from), toPixel(to));
    if ((fromDepth > 0.0f) == (toDepth > 0.0f))
        return std::nullopt;
    const glm::vec3 crossing = glm::mix(from, to, fromDepth / (fromDepth - toDepth));
    return std::pair(toPixel(fromDepth > 0.0f ? from : crossing), toPixel(toDepth > 0.0f ? to : crossing));
}

Ray Projection::rayThrough(glm::vec2 pixel) const
{
    const glm::vec2 offset = (pixel - m_size * 0.5f) * metresPerPixelAt(1.0f);
    const glm::vec3 sideways = glm::mat3(m_view.toWorld) * glm::vec3(offset.x, -offset.y, 0.0f);
    if (isOrthographic())
        return {m_view.position() + sideways, m_view.forward()};
    return {m_view.position(), glm::normalize(m_view.forward() + sideways)};
}

glm::vec3 Projection::towardsEye(glm::vec3 point) const
{
    if (isOrthographic() || point == m_view.position())
        return -m_view.forward();
    return glm::normalize(m_view.position() - point);
}

float Projection::metresPerPixel(glm::vec3 point) const
{
    return metresPerPixelAt(std::max(depthOf(point), m_view.nearClip));
}

glm::vec2 Projection::toPixel(glm::vec3 point) const
{
    const glm::vec3 inView = (point - m_view.position()) * glm::mat3(m_view.toWorld);
    return m_size * 0.5f + glm::vec2(inView.x, -inView.y) / metresPerPixel(point);
}

float Projection::metresPerPixelAt(float depth) const
{
    const float height =
        isOrthographic() ? m_view.orthographicHeight : 2.0f * depth * std::tan(glm::radians(m_view.fov) * 0.5f);
    return height / m_size.y;
}

} // namespace kiln
