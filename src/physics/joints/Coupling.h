#pragma once

#include "core/world/World.h"

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

class btDynamicsWorld;

namespace kiln {
class Physics;
struct Joint;
} // namespace kiln

namespace kiln::physics {

/// A Joint while it is in the Bullet world. Destroy it before the colliders of its ends.
class Coupling {
public:
    /// One side of a joint.
    struct Grip {
        Object holder;     ///< False for the world.
        btTransform frame; ///< As jointFrameOf(), relative to the holder's pose.
    };

    /// At least one of the holders has a dynamic collider.
    Coupling(const Physics& physics, const Joint& joint, const Grip& own, const Grip& other);
    ~Coupling();
    Coupling(const Coupling&) = delete;
    Coupling& operator=(const Coupling&) = delete;

    /// Follows ends that physics does not move, and wakes the bodies when there is work.
    void beforeStep(float seconds);

    /// As Joint::position has it.
    float position() const;
    /// Of a generic joint, as Joint::move and Joint::turn have them.
    std::pair<glm::vec3, glm::vec3> positions() const;
    /// In newtons, during the last step.
    float load() const;

private:
    struct End {
        Object holder;
        btRigidBody* body = nullptr;
        std::unique_ptr<btRigidBody> standIn; ///< For the world, and a holder with no collider. It is in no world.
        btTransform frame;                    ///< Relative to the body.
        btTransform seen;                     ///< The holder's pose before the last step.
    };

    static End makeEnd(const Physics& physics, const Grip& grip);
    std::unique_ptr<btTypedConstraint> makeConstraint(const Joint& joint) const;
    void wake();

    btDynamicsWorld& m_world;
    End m_own;
    End m_other;
    bool m_turns;
    bool m_isDriven;
    btJointFeedback m_feedback;
    std::unique_ptr<btTypedConstraint> m_constraint;
};

} // namespace kiln::physics
