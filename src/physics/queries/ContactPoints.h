#pragma once

#include "core/world/World.h"

namespace kiln {

class Physics;

/// One of the points at which two bodies meet, in the world.
struct ContactPoint {
    glm::vec3 point{0.0f};      ///< On the first body.
    glm::vec3 otherPoint{0.0f}; ///< On the second.
    glm::vec3 normal{0.0f};     ///< Out of the second's surface.
    float impulse = 0.0f;       ///< In N s.
};

/// As the solver had them in the last step. It never has those of a character with what it walks into.
std::vector<ContactPoint> solvedContacts(const Physics& physics, Object object, Object other);
/// Where the two touch as they now stand, whatever their layers. These have no impulse.
std::vector<ContactPoint> presentContacts(const Physics& physics, Object object, Object other);

} // namespace kiln
