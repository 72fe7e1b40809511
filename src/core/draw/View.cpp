#include "core/draw/View.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace kiln {

View View::lookingAt(glm::vec3 eye, glm::vec3 target)
{
    const glm::vec3 back = eye == target ? glm::vec3(0, -1, 0) : glm::vec3(glm::normalize(glm::dvec3(eye - target)));
    const glm::vec3 side = glm::cross(glm::vec3(0, 0, 1), back);
    const glm::vec3 right = glm::length(side) > 1e-6f ? glm::normalize(side) : glm::vec3(back.z, 0, 0);
    return {{glm::vec4(right, 0), glm::vec4(glm::cross(back, right), 0), glm::vec4(back, 0), glm::vec4(eye, 1)}};
}

View View::framing(const Bounds& bounds, float aspect, float fov)
{
    const glm::vec3 center = bounds.empty() ? glm::vec3(0.0f) : bounds.center();
    const float radius = bounds.empty() ? 1.0f : std::max(glm::length(bounds.halfSize()), 1e-6f);
    const float halfAngle = std::atan(std::tan(glm::radians(fov) / 2) * std::min(aspect, 1.0f));
    const float distance = radius / std::sin(halfAngle);
    const glm::vec3 eye = center + distance * glm::normalize(glm::vec3(0.55f, -0.75f, 0.4f));
    return {lookingAt(eye, center).toWorld, fov, distance / 100, distance * 100};
}

glm::mat4 View::viewMatrix() const
{
    const glm::mat3 turn = glm::transpose(glm::mat3(toWorld));
    glm::mat4 matrix(turn);
    matrix[3] = glm::vec4(turn * -position(), 1.0f);
    return matrix;
}

glm::mat4 View::projection(float aspect) const
{
    aspect /= stretch;
    if (orthographicHeight <= 0.0f)
        return glm::perspective(glm::radians(fov), aspect, nearClip, farClip);
    const float half = orthographicHeight / 2;
    return glm::ortho(-half * aspect, half * aspect, -half, half, nearClip, farClip);
}

Segment View::rayThrough(glm::vec2 point, float aspect) const
{
    const auto atDistance = [&](float distance) {
        const float half =
            orthographicHeight > 0.0f ? orthographicHeight / 2 : distance * std::tan(glm::radians(fov) / 2);
        return glm::vec3(toWorld * glm::vec4(point * glm::vec2(aspect / stretch, 1.0f) * half, -distance, 1.0f));
    };
    return {atDistance(nearClip), atDistance(farClip)};
}

} // namespace kiln
