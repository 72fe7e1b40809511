#include "game/animation/rig/Turns.h"

#include <cmath>

namespace kiln::animation {

glm::quat turnBy(glm::vec3 turn)
{
    const float angle = glm::length(turn);
    return angle > 1e-9f ? glm::angleAxis(angle, turn / angle) : glm::quat(1, 0, 0, 0);
}

glm::quat turnBetween(glm::vec3 from, glm::vec3 to)
{
    glm::vec3 axis = glm::cross(from, to);
    const float along = glm::dot(from, to);
    const float angle = std::atan2(glm::length(axis), along);
    if (glm::length(axis) < -along * 1e-6f) // They are opposed, so any axis across them will do.
        axis = glm::cross(from, std::abs(from.z) < std::abs(from.x) ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0));
    return glm::length(axis) > 0.0f ? glm::angleAxis(angle, glm::normalize(axis)) : glm::quat(1, 0, 0, 0);
}

glm::quat turnAbout(glm::vec3 axis, glm::vec3 from, glm::vec3 to)
{
    if (!(glm::length(axis) > 0.0f))
        return {1, 0, 0, 0};
    axis = glm::normalize(axis);
    const glm::vec3 a = glm::cross(axis, from);
    const glm::vec3 b = glm::cross(axis, to);
    if (glm::length(a) <= glm::length(from) * 1e-5f || glm::length(b) <= glm::length(to) * 1e-5f)
        return {1, 0, 0, 0};
    return glm::angleAxis(std::atan2(glm::dot(glm::cross(a, b), axis), glm::dot(a, b)), axis);
}

float degreesBetween(glm::quat a, glm::quat b)
{
    const glm::quat turn = glm::conjugate(a) * b;
    return glm::degrees(2 * std::atan2(glm::length(glm::vec3(turn.x, turn.y, turn.z)), std::abs(turn.w)));
}

glm::mat4 turned(glm::quat turn, const glm::mat4& matrix)
{
    glm::mat4 result(glm::mat3_cast(turn) * glm::mat3(matrix));
    result[3] = matrix[3];
    return result;
}

} // namespace kiln::animation
