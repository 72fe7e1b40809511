#pragma once

#include "physics/simulation/Dispatcher.h"

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include <vector>

namespace kiln {

class Collider;
class Contacts;
struct Placement;
struct Solver;

/// What a Bullet world is made from. As a base class, it is made before that world and destroyed after it.
struct SimulationParts {
    struct PairFilter final : btOverlapFilterCallback {
        bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override;
    };

    btDefaultCollisionConfiguration configuration;
    Dispatcher dispatcher{configuration};
    PairFilter pairFilter;
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
};

/// The Bullet world. Constraints and actions are added to it in Bullet's own way.
///
/// Colliders that are not dynamic sleep, in Bullet's sense, except just after they were added or moved. So scenery
/// and triggers are not tested against each other or against resting bodies, and do not keep those awake.
class Simulation final : private SimulationParts, public btDiscreteDynamicsWorld {
public:
    /// Solid bodies this near, in metres, touch. Without it, one that rests on another would flicker.
    static constexpr float touchingGap = 0.005f;

    explicit Simulation(Contacts& contacts);
    ~Simulation() override;

    void add(Collider& collider);
    void remove(Collider& collider);
    /// After a change that may alter what Collider::meets() says.
    void refilter(Collider& collider);

    /// Puts a collider somewhere else. Given the time that this took, a kinematic one has the matching velocity in
    /// the coming step, and so pushes and carries others.
    void move(Collider& collider, const Placement& placement, float seconds);

    /// Steps, in parts of at most a tick's usual length, and reports the contacts.
    void advance(float seconds, const Solver& settings);

    /// Ends the tick: kinematic colliders lose their velocity, and those that have stopped go to sleep.
    void settle();

    /// A step leaves the broad phase with a guess at where bodies went. Queries call this first.
    void updateBounds();

private:
    struct Stirred {
        Collider* collider = nullptr;
        btTransform start; ///< Where it is while the step runs, if it has a velocity.
        int stepsLeft = 0;
    };

    void integrateTransforms(btScalar seconds) override;

    Stirred& stir(Collider& collider);
    void swapKinematicPoses();
    void wakeAround(const Collider& collider);
    void reportContacts();

    Contacts& m_contacts;
    std::vector<Stirred> m_stirred; ///< A collider's user index is its place here, or -1.
    bool m_boundsAreStale = false;
};

} // namespace kiln
