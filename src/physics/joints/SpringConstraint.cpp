#include "physics/joints/SpringConstraint.h"

namespace kiln::physics {
namespace {

/// The velocity that a point of a body would have after the step if nothing held it.
btVector3 freeVelocity(const btRigidBody& body, const btVector3& arm, btScalar seconds)
{
    return body.getVelocityInLocalPoint(arm) + body.getTotalForce() * body.getInvMass() * seconds;
}

/// The speed along `direction` that a unit impulse there gives to a point of a body.
btScalar yieldOf(const btRigidBody& body, const btVector3& arm, const btVector3& direction)
{
    return body.computeImpulseDenominator(body.getCenterOfMassPosition() + arm, direction);
}

void store(const btVector3& vector, btScalar* row)
{
    for (int i = 0; i < 3; ++i)
        row[i] = vector[i];
}

} // namespace

SpringConstraint::SpringConstraint(btRigidBody& a, btRigidBody& b, const btVector3& endOnA, const btVector3& endOnB,
                                   Tuning tuning)
    : btTypedConstraint(MAX_CONSTRAINT_TYPE, a, b)
    , m_endOnA(endOnA)
    , m_endOnB(endOnB)
    , m_tuning(tuning)
{}

void SpringConstraint::getInfo1(btConstraintInfo1* info)
{
    info->m_numConstraintRows = 1;
    info->nub = 0;
}

void SpringConstraint::getInfo2(btConstraintInfo2* info)
{
    const btScalar seconds = 1 / info->fps;
    const btVector3 armA = m_rbA.getCenterOfMassTransform().getBasis() * m_endOnA;
    const btVector3 armB = m_rbB.getCenterOfMassTransform().getBasis() * m_endOnB;
    const btVector3 span = m_rbA.getCenterOfMassPosition() + armA - m_rbB.getCenterOfMassPosition() - armB;
    const btVector3 velocity = freeVelocity(m_rbA, armA, seconds) - freeVelocity(m_rbB, armB, seconds);
    const btVector3 along = btVector3(span.fuzzyZero() ? velocity : span).safeNormalize();
    store(along, info->m_J1linearAxis);
    store(armA.cross(along), info->m_J1angularAxis);
    store(-along, info->m_J2linearAxis);
    store(-armB.cross(along), info->m_J2angularAxis);

    // The force at the end of the step, not the start, so that no stiffness makes it blow up.
    const btScalar resistance = m_tuning.damping + seconds * m_tuning.stiffness;
    const btScalar force = -m_tuning.stiffness * (span.length() - m_tuning.length) - resistance * velocity.dot(along);
    const btScalar yield = yieldOf(m_rbA, armA, along) + yieldOf(m_rbB, armB, along);
    info->m_lowerLimit[0] = info->m_upperLimit[0] = seconds * force / (1 + seconds * resistance * yield);
}

} // namespace kiln::physics
