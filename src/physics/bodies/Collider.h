#pragma once

#include "core/world/World.h"
#include "physics/BulletMath.h"
#include "physics/bodies/Body.h"
#include "physics/bodies/Layers.h"
#include "physics/bodies/Placement.h"
#include "physics/shapes/Shape.h"

#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace kiln {

/// An object's body as Bullet has it. Bullet's transform is that of the shape's centre, which is the centre of mass;
/// the object's origin is at -center() in that frame.
class Collider final : public btRigidBody {
public:
    /// What cannot change without another Collider.
    struct Setup {
        BodyKind kind = BodyKind::Static;
        LayerMask layers = 1;
        LayerMask mask = allLayers;
        ShapeRecipe recipe;
        bool isGhost = false;

        bool operator==(const Setup&) const = default;
    };

    /// In m/s and degrees a second, as a Velocity has them.
    struct Speeds {
        glm::vec3 linear{0.0f};
        glm::vec3 angular{0.0f};

        bool operator==(const Speeds&) const = default;
    };

    Collider(Object object, Setup setup, const Placement& placement);

    /// Null for a collision object that other code has put into the Bullet world.
    static Collider* of(const btCollisionObject* object) { return static_cast<Collider*>(object->getUserPointer()); }
    static Collider* of(const btBroadphaseProxy* proxy)
    {
        return of(static_cast<const btCollisionObject*>(proxy->m_clientObject));
    }

    /// False from the end of the object until the system has caught up.
    Object object() const { return m_object; }
    const Setup& setup() const { return m_setup; }
    /// See actingKind().
    BodyKind kind() const { return m_setup.kind; }
    bool isContinuous() const { return m_continuous; }
    bool multipliesBounce() const { return m_multipliesBounce; }

    /// From the object's origin to the shape's centre, in metres along the object's axes.
    glm::vec3 center() const { return m_shape.center(); }
    /// Bullet's transform for an object that is placed so. A character only turns about Z.
    btTransform frameAt(const Placement& placement) const;
    /// The object's pose, by Bullet's transform.
    Placement placement() const;

    /// Takes those values of the Body that can change in place.
    void tune(const Body& body, glm::vec3 gravity);

    Speeds speeds() const;
    /// Leaves out what the axis locks forbid.
    void setSpeeds(const Speeds& speeds);
    /// Holds them to the Body's least and most.
    void limitSpeeds();
    /// A torque for the coming step, in N m. Unlike Bullet's applyTorque(), it also turns a body that does not tumble.
    void twist(glm::vec3 torque);

    /// Whether the layers, kinds and places in the tree let the two collide.
    bool meets(const Collider& other) const;
    /// Whether it is below that object in the tree, and goes where that goes.
    bool isCarriedBy(Object other) const;

    /// What the object's Velocity held when the two last agreed.
    Speeds agreed;
    /// Whether it has ever left the place where it was made.
    bool hasTravelled = false;
    /// Whether its object has any tag. Refilter it after a change.
    bool isTagged = false;

private:
    bool isNoticedBy(const Collider& other) const;

    Object m_object;
    Setup m_setup;
    Shape m_shape;
    glm::vec3 m_turnFreedom{1.0f};
    glm::vec2 m_speedLimits{0.0f}; ///< The least and the most, in m/s. 0 is none.
    glm::vec2 m_spinLimits{0.0f};  ///< Likewise, in rad/s.
    bool m_continuous = false;
    bool m_multipliesBounce = false;
};

} // namespace kiln
