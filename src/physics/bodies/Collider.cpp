#include "physics/bodies/Collider.h"

#include <BulletCollision/CollisionShapes/btCollisionShape.h>

#include <algorithm>

namespace kiln {
namespace {

int collisionFlagsOf(const Collider::Setup& setup)
{
    const bool yields = setup.isGhost || setup.kind == BodyKind::Trigger;
    const int response = yields ? btCollisionObject::CF_NO_CONTACT_RESPONSE : 0;
    switch (setup.kind) {
    case BodyKind::Static:
    case BodyKind::Walkway: return response | btCollisionObject::CF_STATIC_OBJECT;
    case BodyKind::Dynamic: return response;
    default: return response | btCollisionObject::CF_KINEMATIC_OBJECT;
    }
}

btVector3 withinLimits(const btVector3& velocity, glm::vec2 limits)
{
    const float speed = velocity.length();
    if (limits.y > 0.0f && speed > limits.y)
        return velocity * (limits.y / speed);
    // Less is what the solver leaves in a body at rest, and has no direction to keep.
    return speed > 1e-3f && speed < limits.x ? velocity * (limits.x / speed) : velocity;
}

} // namespace

Collider::Collider(Object object, Setup setup, const Placement& placement)
    : btRigidBody(0.0f, nullptr, nullptr)
    , m_object(object)
    , m_setup(std::move(setup))
    , m_shape(m_setup.recipe)
{
    setUserPointer(this);
    setCollisionShape(&m_shape.root());
    setCollisionFlags(collisionFlagsOf(m_setup));
    setFlags(getFlags() | BT_DISABLE_WORLD_GRAVITY);
    setWorldTransform(frameAt(placement));
    setInterpolationWorldTransform(getWorldTransform());
}

btTransform Collider::frameAt(const Placement& placement) const
{
    glm::quat rotation = placement.rotation;
    if (kind() == BodyKind::Character)
        rotation = glm::normalize(glm::quat(rotation.w, 0.0f, 0.0f, rotation.z));
    return toBullet(placement.position + rotation * center(), rotation);
}

Placement Collider::placement() const
{
    const btTransform& frame = getWorldTransform();
    return {toGlm(frame * toBullet(-center())), toGlm(frame.getRotation()), m_setup.recipe.scale};
}

void Collider::tune(const Body& body, glm::vec3 gravity)
{
    setFriction(std::sqrt(body.friction)); // Bullet multiplies the two bodies' values.
    setRestitution(body.bounce);
    m_multipliesBounce = body.bounceMix == BounceMix::Product;
    const auto isCapsule = [](const ShapePiece& piece) { return piece.form == BodyShape::Capsule; };
    const bool rolls = kind() == BodyKind::Dynamic && std::ranges::any_of(m_setup.recipe.pieces, isCapsule);
    const bool needsRules = body.bounce > 0.0f || m_shape.root().isConcave() || rolls; // See installContactRules().
    setCollisionFlags(collisionFlagsOf(m_setup) | (needsRules ? CF_CUSTOM_MATERIAL_CALLBACK : 0));
    if (kind() != BodyKind::Dynamic)
        return;

    const float mass = body.simulatedMass();
    btVector3 inertia(0.0f, 0.0f, 0.0f);
    m_shape.root().calculateLocalInertia(mass, inertia);
    setMassProps(mass, inertia * std::clamp(body.inertiaScale, 0.001f, 1000.0f));
    updateInertiaTensor();
    setLinearFactor(toBullet(freedomOf(body.lockMove)));
    m_turnFreedom = freedomOf(body.lockTurn);
    setAngularFactor(toBullet(body.tumbles ? m_turnFreedom : glm::vec3(0.0f)));
    // The gyroscopic term ignores the angular factor.
    const int gyroscopic =
        body.tumbles && body.lockTurn == AxisLock::None ? BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY : 0;
    setFlags(BT_DISABLE_WORLD_GRAVITY | gyroscopic);
    setLinearVelocity(getLinearVelocity() * getLinearFactor());
    setAngularVelocity(getAngularVelocity() * toBullet(m_turnFreedom));
    setDamping(body.damping, body.spinDamping);
    const glm::vec3 fall = body.fall(gravity);
    setGravity(toBullet(isSimulable(fall) ? fall : glm::vec3(0.0f)));
    m_speedLimits = glm::min(glm::vec2(body.minSpeed, body.maxSpeed), 1e6f);
    m_spinLimits = glm::radians(glm::min(glm::vec2(body.minSpin, body.maxSpin), 1e6f));
    m_continuous = body.continuous;
    forceActivationState(body.maySleep ? ACTIVE_TAG : DISABLE_DEACTIVATION);
    setDeactivationTime(0.0f);
}

Collider::Speeds Collider::speeds() const
{
    return {toGlm(getLinearVelocity()), glm::degrees(toGlm(getAngularVelocity()))};
}

void Collider::setSpeeds(const Speeds& speeds)
{
    if (!isSimulable(speeds.linear) || !isSimulable(speeds.angular))
        return;
    setLinearVelocity(toBullet(speeds.linear) * getLinearFactor());
    setAngularVelocity(toBullet(glm::radians(speeds.angular) * m_turnFreedom));
    activate();
}

void Collider::limitSpeeds()
{
    if (m_speedLimits != glm::vec2(0.0f))
        setLinearVelocity(withinLimits(getLinearVelocity(), m_speedLimits));
    if (m_spinLimits != glm::vec2(0.0f))
        setAngularVelocity(withinLimits(getAngularVelocity(), m_spinLimits));
}

void Collider::twist(glm::vec3 torque)
{
    const btVector3 factor = getAngularFactor();
    setAngularFactor(toBullet(m_turnFreedom));
    applyTorque(toBullet(torque));
    setAngularFactor(factor);
}

bool Collider::meets(const Collider& other) const
{
    if ((m_setup.layers & other.m_setup.mask) == 0 || (other.m_setup.layers & m_setup.mask) == 0)
        return false;
    return (isNoticedBy(other) || other.isNoticedBy(*this)) && !isCarriedBy(other.m_object)
           && !other.isCarriedBy(m_object);
}

/// A zone or a pickup that stays where it was put takes no notice of the floor that it stands in. A static body that
/// has moved, or has a tag for logic to ask for, is more than such scenery.
bool Collider::isNoticedBy(const Collider& other) const
{
    if (kind() == BodyKind::Static)
        return other.kind() == BodyKind::Trigger && (hasTravelled || isTagged);
    return kind() != BodyKind::Trigger || hasTravelled;
}

bool Collider::isCarriedBy(Object other) const
{
    return kind() != BodyKind::Dynamic && kind() != BodyKind::Character
           && m_object.world().isWithin(m_object.slot(), other.slot());
}

} // namespace kiln
