#pragma once

#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btSphereBoxCollisionAlgorithm.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>

class btDefaultCollisionConfiguration;

namespace kiln {

/// Chooses how each pair of shapes finds its contact points.
class Dispatcher final : public btCollisionDispatcher {
public:
    explicit Dispatcher(btDefaultCollisionConfiguration& configuration);

private:
    btGjkEpaPenetrationDepthSolver m_depthSolver;
    btConvexConvexAlgorithm::CreateFunc m_onePoint{&m_depthSolver};
    btSphereBoxCollisionAlgorithm::CreateFunc m_sphereAndBox;
    btSphereBoxCollisionAlgorithm::CreateFunc m_boxAndSphere;
};

} // namespace kiln
