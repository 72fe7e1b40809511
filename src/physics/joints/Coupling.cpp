#include "physics/joints/Coupling.h"

#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/joints/Joint.h"
#include "physics/joints/JointFrame.h"
#include "physics/joints/SpringConstraint.h"
#include "physics/joints/TurnOrder.h"
#include "physics/simulation/Simulation.h"

#include <BulletDynamics/ConstraintSolver/btConeTwistConstraint.h>
#include <BulletDynamics/ConstraintSolver/btGeneric6DofSpring2Constraint.h>
#include <BulletDynamics/ConstraintSolver/btPoint2PointConstraint.h>

#include <algorithm>

namespace kiln::physics {
namespace {

/// More than contacts get, since a chain passes its load on by one link in each.
constexpr int jointIterations = 40;
/// Settings are cut down to this, so that the solver's products stay finite.
constexpr float largestSetting = 1e9f;
/// A stand-in that goes further than this in a tick, in metres, has jumped there.
constexpr float longestStandInStride = 2.0f;

float tamed(float setting)
{
    return std::clamp(setting, -largestSetting, largestSetting);
}

/// One of a joint's six ways to move, in the units of a Joint.
struct Freedom {
    int axis = 0;
    bool turns = false;
    bool isLimited = false;
    float min = 0.0f;
    float max = 0.0f;
    float motorSpeed = 0.0f;
    float motorForce = 0.0f;

    /// As Bullet numbers them.
    int index() const { return axis + (turns ? 3 : 0); }
};

void release(btGeneric6DofSpring2Constraint& constraint, const Freedom& freedom)
{
    // Bullet counts the angle, and both motors' speeds, from the second body to the first.
    const int index = freedom.index();
    const auto angle = [](float degrees) { return -glm::radians(std::clamp(degrees, -180.0f, 180.0f)); };
    if (!freedom.isLimited || freedom.min > freedom.max)
        constraint.setLimit(index, 1.0f, -1.0f);
    else if (freedom.turns)
        constraint.setLimit(index, angle(freedom.max), angle(freedom.min));
    else
        constraint.setLimit(index, tamed(freedom.min), tamed(freedom.max));
    constraint.enableMotor(index, freedom.motorForce > 0);
    constraint.setMaxMotorForce(index, tamed(freedom.motorForce));
    constraint.setTargetVelocity(index, -tamed(freedom.turns ? glm::radians(freedom.motorSpeed) : freedom.motorSpeed));
}

RotateOrder orderFor(const JointAxes& turn)
{
    constexpr std::array byMiddle{RO_YXZ, RO_XYZ, RO_XZY};
    return byMiddle[turnOrderOf(turn)[1]];
}

void tuneAxis(btGeneric6DofSpring2Constraint& constraint, const JointAxes& axes, int axis, bool turns)
{
    const bool isLimited = !turns || axes.max[axis] - axes.min[axis] < 360.0f;
    const Freedom freedom{axis, turns, isLimited, axes.min[axis], axes.max[axis], axes.speed[axis], axes.force[axis]};
    release(constraint, freedom);
    constraint.enableSpring(freedom.index(), axes.stiffness[axis] > 0);
    constraint.setStiffness(freedom.index(), tamed(axes.stiffness[axis]));
    constraint.setDamping(freedom.index(), tamed(axes.damping[axis]));
}

bool isDriven(const Joint& joint)
{
    if (joint.kind == JointKind::Generic)
        return joint.move.speed * joint.move.force != glm::vec3(0.0f)
               || joint.turn.speed * joint.turn.force != glm::vec3(0.0f);
    return (joint.kind == JointKind::Hinge || joint.kind == JointKind::Slider) && joint.motorForce > 0
           && joint.motorSpeed != 0;
}

} // namespace

Coupling::Coupling(const Physics& physics, const Joint& joint, const Grip& own, const Grip& other)
    : m_world(*physics.simulation())
    , m_own(makeEnd(physics, own))
    , m_other(makeEnd(physics, other))
    , m_turns(joint.kind == JointKind::Hinge)
    , m_isDriven(isDriven(joint))
    , m_constraint(makeConstraint(joint))
{
    m_feedback.m_appliedForceBodyA.setZero();
    m_feedback.m_appliedForceBodyB.setZero();
    m_constraint->setJointFeedback(&m_feedback);
    m_constraint->setOverrideNumSolverIterations(jointIterations);
    m_world.addConstraint(m_constraint.get(), !joint.collide);
    if (!joint.collide && !m_own.standIn && !m_other.standIn) {
        // The contacts that they have would never be updated, and go on pushing.
        btOverlappingPairCache& pairs = *m_world.getPairCache();
        if (auto* pair = pairs.findPair(m_own.body->getBroadphaseHandle(), m_other.body->getBroadphaseHandle()))
            pairs.cleanOverlappingPair(*pair, m_world.getDispatcher());
    }
    wake();
}

Coupling::~Coupling()
{
    m_world.removeConstraint(m_constraint.get());
    wake();
}

Coupling::End Coupling::makeEnd(const Physics& physics, const Grip& grip)
{
    End end{.holder = grip.holder, .frame = grip.frame};
    end.seen = grip.holder ? poseOf(grip.holder) : btTransform::getIdentity();
    if (Collider* collider = grip.holder ? physics.collider(grip.holder.slot()) : nullptr) {
        end.body = collider;
        end.frame.getOrigin() -= toBullet(collider->center());
    } else {
        end.standIn = std::make_unique<btRigidBody>(0.0f, nullptr, nullptr);
        end.standIn->setWorldTransform(end.seen);
        end.body = end.standIn.get();
    }
    return end;
}

std::unique_ptr<btTypedConstraint> Coupling::makeConstraint(const Joint& joint) const
{
    btRigidBody& a = *m_other.body;
    btRigidBody& b = *m_own.body;
    if (joint.kind == JointKind::Spring) {
        const SpringConstraint::Tuning tuning{tamed(joint.length), tamed(joint.stiffness), tamed(joint.damping)};
        return std::make_unique<SpringConstraint>(a, b, m_other.frame.getOrigin(), m_own.frame.getOrigin(), tuning);
    }
    if (joint.kind == JointKind::Ball && !joint.limited)
        return std::make_unique<btPoint2PointConstraint>(a, b, m_other.frame.getOrigin(), m_own.frame.getOrigin());
    if (joint.kind == JointKind::Ball || joint.kind == JointKind::Cone) {
        auto cone = std::make_unique<btConeTwistConstraint>(a, b, m_other.frame, m_own.frame);
        const glm::vec3 degrees = joint.kind == JointKind::Cone ? joint.turn.max : glm::vec3(joint.max);
        const glm::vec3 span =
            glm::radians(glm::clamp(degrees, 3.0f, 180.0f)); // Bullet takes a smaller one as no cone.
        cone->setLimit(span.z, span.y, span.x);
        return cone;
    }
    if (joint.kind == JointKind::Generic) {
        auto generic =
            std::make_unique<btGeneric6DofSpring2Constraint>(a, b, m_other.frame, m_own.frame, orderFor(joint.turn));
        for (int axis = 0; axis < 3; ++axis) {
            tuneAxis(*generic, joint.move, axis, false);
            tuneAxis(*generic, joint.turn, axis, true);
        }
        return generic;
    }
    auto rigid = std::make_unique<btGeneric6DofSpring2Constraint>(a, b, m_other.frame, m_own.frame);
    for (int freedom = 0; freedom < 6; ++freedom)
        rigid->setLimit(freedom, 0.0f, 0.0f);
    if (joint.kind != JointKind::Fixed)
        release(*rigid, {0, m_turns, joint.limited, joint.min, joint.max, joint.motorSpeed, joint.motorForce});
    return rigid;
}

void Coupling::beforeStep(float seconds)
{
    bool hasWork = m_isDriven;
    for (End* end : {&m_own, &m_other}) {
        if (!end->holder || !end->body->isStaticOrKinematicObject())
            continue;
        const btTransform now = poseOf(end->holder);
        if (!isSimulable(toGlm(now.getOrigin())))
            continue;
        const btTransform before = std::exchange(end->seen, now);
        hasWork |= !(before == now);
        if (!end->standIn)
            continue;
        const bool glides = before.getOrigin().distance(now.getOrigin()) <= longestStandInStride;
        const btTransform& start = glides ? before : now;
        btVector3 linear;
        btVector3 angular;
        btTransformUtil::calculateVelocity(start, now, seconds, linear, angular);
        end->standIn->setWorldTransform(start);
        end->standIn->setLinearVelocity(linear);
        end->standIn->setAngularVelocity(angular);
    }
    if (hasWork)
        wake();
}

float Coupling::position() const
{
    const auto inWorld = [](const End& end) {
        return (end.standIn ? end.seen : end.body->getWorldTransform()) * end.frame;
    };
    const btTransform offset = inWorld(m_other).inverseTimes(inWorld(m_own));
    const btVector3 turnedY = offset.getBasis().getColumn(1);
    return m_turns ? glm::degrees(std::atan2(turnedY.z(), turnedY.y())) : offset.getOrigin().x();
}

std::pair<glm::vec3, glm::vec3> Coupling::positions() const
{
    auto& generic = static_cast<btGeneric6DofSpring2Constraint&>(*m_constraint);
    const auto pose = [](const End& end) { return end.standIn ? end.seen : end.body->getWorldTransform(); };
    generic.calculateTransforms(pose(m_other), pose(m_own));
    std::pair<glm::vec3, glm::vec3> found;
    for (int axis = 0; axis < 3; ++axis) {
        found.first[axis] = generic.getRelativePivotPosition(axis);
        found.second[axis] = -glm::degrees(generic.getAngle(axis));
    }
    return found;
}

float Coupling::load() const
{
    // Bullet leaves out what acts along a body's locked axes, so each side may know only a part.
    return std::max(m_feedback.m_appliedForceBodyA.length(), m_feedback.m_appliedForceBodyB.length());
}

void Coupling::wake()
{
    m_own.body->activate(); // Only dynamic bodies obey.
    m_other.body->activate();
}

} // namespace kiln::physics
