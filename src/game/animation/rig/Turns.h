#pragma once

#include <glm/gtc/quaternion.hpp>

// Rotations for constraints. A direction need not have a length of 1; one that has no length gives no rotation.
namespace kiln::animation {

/// About `turn`, by its length in radians.
glm::quat turnBy(glm::vec3 turn);
/// The shortest way.
glm::quat turnBetween(glm::vec3 from, glm::vec3 to);
/// About `axis` alone, so that `from` comes as near to `to` as it can.
glm::quat turnAbout(glm::vec3 axis, glm::vec3 from, glm::vec3 to);
/// From 0 to 180.
float degreesBetween(glm::quat a, glm::quat b);
/// Turns the matrix's axes and leaves its origin.
glm::mat4 turned(glm::quat turn, const glm::mat4& matrix);

} // namespace kiln::animation
