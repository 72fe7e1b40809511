#include "physics/queries/ContactPoints.h"

#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/simulation/Simulation.h"

namespace kiln {
namespace {

ContactPoint contactOf(const btManifoldPoint& point, bool isSwapped)
{
    const glm::vec3 first = toGlm(point.getPositionWorldOnA());
    const glm::vec3 second = toGlm(point.getPositionWorldOnB());
    const glm::vec3 normal = toGlm(point.m_normalWorldOnB);
    return isSwapped ? ContactPoint{second, first, -normal, point.getAppliedImpulse()}
                     : ContactPoint{first, second, normal, point.getAppliedImpulse()};
}

struct PairResult final : btCollisionWorld::ContactResultCallback {
    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                             const btCollisionObjectWrapper* /*second*/, int /*part*/, int /*index*/) override
    {
        if (point.getDistance() <= Simulation::touchingGap)
            points.push_back(contactOf(point, first->getCollisionObject() != own));
        return 0.0f;
    }

    const btCollisionObject* own = nullptr;
    std::vector<ContactPoint> points;
};

} // namespace

std::vector<ContactPoint> solvedContacts(const Physics& physics, Object object, Object other)
{
    Collider* first = physics.collider(object.slot());
    Collider* second = physics.collider(other.slot());
    if (!first || !second)
        return {};
    const btBroadphasePair* pair =
        physics.simulation()->getPairCache()->findPair(first->getBroadphaseHandle(), second->getBroadphaseHandle());
    btManifoldArray manifolds;
    if (pair && pair->m_algorithm)
        pair->m_algorithm->getAllContactManifolds(manifolds);
    std::vector<ContactPoint> points;
    for (int i = 0; i < manifolds.size(); ++i) {
        for (int j = 0; j < manifolds[i]->getNumContacts(); ++j)
            points.push_back(contactOf(manifolds[i]->getContactPoint(j), manifolds[i]->getBody0() != first));
    }
    return points;
}

std::vector<ContactPoint> presentContacts(const Physics& physics, Object object, Object other)
{
    Collider* first = physics.currentCollider(object);
    Collider* second = object == other ? nullptr : physics.currentCollider(other);
    if (!first || !second)
        return {};
    PairResult result;
    result.own = first;
    result.m_closestDistanceThreshold = Simulation::touchingGap;
    physics.simulation()->contactPairTest(first, second, result);
    return std::move(result.points);
}

} // namespace kiln
