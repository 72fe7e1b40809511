#pragma once

#include "core/components/Transform.h"

namespace kiln {

class Object;

/// Where an object is in the world. Unlike worldTransform(), a mirror leaves the rotation alone, so that a pose
/// which physics writes back reads the same again.
struct Placement {
    glm::vec3 position{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
    glm::vec3 scale{1.0f};

    static Placement of(Object object);

    /// False if a number is NaN or too large to simulate.
    bool isUsable() const;
};

} // namespace kiln
