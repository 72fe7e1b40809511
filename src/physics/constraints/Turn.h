#pragma once

#include <glm/glm.hpp>

#include <cmath>

namespace kiln::physics {

/// Radians from one direction to another, anticlockwise from above.
inline float angleBetween(glm::vec2 from, glm::vec2 to)
{
    return std::atan2(from.x * to.y - from.y * to.x, glm::dot(from, to));
}

/// The shortest turn that takes one direction to another.
struct Turn {
    glm::vec3 axis{0.0f}; ///< Of length 1.
    float radians = 0.0f;

    /// Neither may be zero. Between parallel directions, the axis is upright if it can be.
    static Turn between(glm::vec3 from, glm::vec3 to)
    {
        const glm::vec3 across = glm::cross(from, to);
        const float radians = std::atan2(glm::length(across), glm::dot(from, to));
        if (std::abs(std::sin(radians)) > 1e-5f)
            return {glm::normalize(across), radians};
        const glm::vec3 other =
            glm::length(glm::vec2(from)) > std::abs(from.z) ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0);
        return {glm::normalize(other - from * glm::dot(other, from) / glm::dot(from, from)), radians};
    }
};

} // namespace kiln::physics
