#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

namespace kiln::physics {

/// A damped spring between a point of each of two bodies. Bullet's own springs act along fixed axes.
class SpringConstraint final : public btTypedConstraint {
public:
    struct Tuning {
        float length = 0.0f;
        float stiffness = 0.0f;
        float damping = 0.0f;
    };

    /// Each end is relative to its body's centre of mass.
    SpringConstraint(btRigidBody& a, btRigidBody& b, const btVector3& endOnA, const btVector3& endOnB, Tuning tuning);

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*parameter*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*parameter*/, int /*axis*/) const override { return 0; }

private:
    btVector3 m_endOnA;
    btVector3 m_endOnB;
    Tuning m_tuning;
};

} // namespace kiln::physics
