#pragma once

#include "core/world/World.h"

#include <variant>

namespace kiln {

class Physics;

/// A camera that is pulled along by its subject, as on a slack leash.
struct ChaseShot {
    float height = 0.0f;
    float nearest = 0.0f;
    float farthest = 0.0f;
    glm::vec3 front{0.0f}; ///< The subject's own axis that the camera gets behind.
    float swing = 0.0f;    ///< Per second.
    float clearance = 0.0f;

    void take(const Physics& physics, Object camera, Object subject, float seconds) const;
};

/// A camera on a boom, which points wherever the camera has been turned.
struct OrbitShot {
    /// What lasts from tick to tick.
    struct Boom {
        Object subject;
        glm::vec3 lastGoal{0.0f};
        glm::vec3 pivot{0.0f}; ///< Trails the goal.
        float length = 0.0f;
    };

    float distance = 0.0f;
    float height = 0.0f;
    float side = 0.0f;
    float lag = 0.0f;
    float swing = 0.0f; ///< Per second.
    float clearance = 0.0f;
    std::shared_ptr<Boom> boom;

    void take(const Physics& physics, Object camera, Object subject, float seconds) const;
};

/// The service in which bricks leave their camera moves. Those are made after physics, since a camera that followed
/// where its subject was a tick ago would make it shake on the screen whenever its speed changed.
struct Shots {
    struct Shot {
        Object camera;
        Object subject;
        std::variant<ChaseShot, OrbitShot> kind;
    };

    explicit Shots(World& /*world*/) {}

    std::vector<Shot> waiting;
};

} // namespace kiln
