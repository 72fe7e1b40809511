#pragma once

#include "core/world/World.h"

namespace kiln {

class Collider;

/// Where one wheel is when its vehicle stands.
struct Mount {
    Object wheel;           ///< False for an unseen one.
    glm::vec3 centre{0.0f}; ///< In metres from the centre of mass, along the vehicle's axes.
    float radius = 0.0f;
    float steering = 0.0f; ///< 1, 0, or -1 for a wheel that turns the other way.
    bool driven = true;
};

/// From the vehicle's children that have a Wheel and are awake, or its corners if it has no Wheel at all.
void findMounts(const Collider& vehicle, std::vector<Mount>& mounts);

/// Moves a wheel's object, which has rolled forwards by `roll` since the last call. Angles are in radians.
void poseWheel(const Collider& vehicle, Object wheel, float lift, float steer, float roll);

} // namespace kiln
