#pragma once

#include "physics/joints/Joint.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>

namespace kiln::physics {

/// The order in which a generic joint's three turns are made. The middle one has to stay within a quarter turn, so
/// that is Y only if its limits allow.
inline std::array<int, 3> turnOrderOf(const JointAxes& turn)
{
    const glm::vec3 reach = glm::mix(glm::max(glm::abs(turn.min), glm::abs(turn.max)), glm::vec3(360.0f),
                                     glm::greaterThan(turn.min, turn.max));
    if (reach.y < 85.0f || reach.y <= std::min(reach.x, reach.z))
        return {0, 1, 2};
    return reach.z <= reach.x ? std::array{0, 2, 1} : std::array{1, 0, 2};
}

/// Its `position` as one rotation.
inline glm::quat turnOf(const JointAxes& turn)
{
    glm::quat whole(1.0f, 0.0f, 0.0f, 0.0f);
    for (const int axis : turnOrderOf(turn))
        whole = glm::angleAxis(glm::radians(turn.position[axis]), glm::mat3(1.0f)[axis]) * whole;
    return whole;
}

} // namespace kiln::physics
