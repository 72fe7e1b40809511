#include "physics/queries/Queries.h"

#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/simulation/Simulation.h"

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>

namespace kiln {
namespace {

/// One of Bullet's result callbacks, asking a QueryFilter.
template <class Callback> class Filtered : public Callback {
public:
    explicit Filtered(const QueryFilter& filter) : m_filter(filter) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override
    {
        const Collider* collider = Collider::of(proxy);
        return collider && m_filter.passes(*collider);
    }

private:
    const QueryFilter& m_filter;
};

glm::vec3 worldNormal(const btCollisionObject& object, const btVector3& normal, bool isInWorld)
{
    return toGlm((isInWorld ? btVector3(normal) : object.getWorldTransform().getBasis() * normal).safeNormalize());
}

/// Bullet finds a ray's hit by iteration, which on a large box is off by centimetres and tilts the normal.
void refineOnBox(const btBoxShape& box, const btTransform& place, const btVector3& from, const btVector3& to,
                 btScalar& fraction, glm::vec3& normal)
{
    const btVector3 start = place.invXform(from);
    const btVector3 path = place.invXform(to) - start;
    const btVector3 half = box.getHalfExtentsWithMargin();
    float latest = 0.0f;
    for (int axis = 0; axis < 3; ++axis) {
        const float side = path[axis] > 0.0f ? -1.0f : 1.0f;
        const float entry = path[axis] == 0.0f ? 0.0f : (side * half[axis] - start[axis]) / path[axis];
        if (entry > latest && entry <= 1.0f) {
            fraction = latest = entry;
            normal = toGlm(place.getBasis().getColumn(axis)) * side;
        }
    }
}

struct RayResult final : Filtered<btCollisionWorld::RayResultCallback> {
    using Filtered::Filtered;

    btScalar addSingleResult(btCollisionWorld::LocalRayResult& result, bool normalIsInWorld) override
    {
        m_collisionObject = result.m_collisionObject;
        normal = worldNormal(*m_collisionObject, result.m_hitNormalLocal, normalIsInWorld);
        return m_closestHitFraction = result.m_hitFraction;
    }

    glm::vec3 normal{0.0f};
};

struct SweepResult final : Filtered<btCollisionWorld::ConvexResultCallback> {
    using Filtered::Filtered;

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& result, bool normalIsInWorld) override
    {
        const glm::vec3 normal = worldNormal(*result.m_hitCollisionObject, result.m_hitNormalLocal, normalIsInWorld);
        if (glm::dot(normal, path) < 0.0f && result.m_hitFraction < m_closestHitFraction) {
            m_closestHitFraction = result.m_hitFraction;
            // Despite its name, the point is in the world.
            hit = {Collider::of(result.m_hitCollisionObject)->object(), toGlm(result.m_hitPointLocal), normal,
                   result.m_hitFraction * glm::length(path)};
        }
        return m_closestHitFraction;
    }

    glm::vec3 path{0.0f};
    std::optional<QueryHit> hit;
};

struct OverlapResult final : Filtered<btCollisionWorld::ContactResultCallback> {
    using Filtered::Filtered;

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                             const btCollisionObjectWrapper* second, int /*part*/, int /*index*/) override
    {
        if (point.getDistance() > 0.0f)
            return 0.0f;
        const Collider* asFirst = Collider::of(first->getCollisionObject());
        const QueryHit hit{(asFirst ? asFirst : Collider::of(second->getCollisionObject()))->object(),
                           toGlm(asFirst ? point.getPositionWorldOnA() : point.getPositionWorldOnB()),
                           toGlm(asFirst ? -point.m_normalWorldOnB : point.m_normalWorldOnB), point.getDistance()};
        if (hits.empty() || hits.back().object != hit.object) // Bullet gives one body's points in a row.
            hits.push_back(hit);
        else if (hit.distance < hits.back().distance)
            hits.back() = hit;
        return 0.0f;
    }

    RecycledVector<QueryHit> hits;
};

Simulation* readyForQuery(const Physics& physics)
{
    Simulation* simulation = physics.simulation();
    if (simulation)
        simulation->updateBounds();
    return simulation;
}

bool isPath(glm::vec3 from, glm::vec3 to)
{
    return isSimulable(from) && isSimulable(to) && glm::distance(from, to) > 1e-6f;
}

} // namespace

bool QueryFilter::passes(const Collider& collider) const
{
    const Object object = collider.object();
    if (!object || (collider.setup().layers & mask) == 0 || (collider.kind() == BodyKind::Trigger && !findsTriggers))
        return false;
    if (collider.setup().isGhost && !findsGhosts)
        return false;
    if (ignored && (object == ignored || collider.isCarriedBy(ignored)))
        return false;
    return !accepts || accepts(object);
}

std::optional<QueryHit> castRay(const Physics& physics, glm::vec3 from, glm::vec3 to, const QueryFilter& filter)
{
    const Simulation* simulation = readyForQuery(physics);
    if (!simulation || !isPath(from, to))
        return std::nullopt;
    RayResult result(filter);
    if (!filter.turnsNormals)
        result.m_flags |= btTriangleRaycastCallback::kF_KeepUnflippedNormal;
    simulation->rayTest(toBullet(from), toBullet(to), result);
    if (!result.hasHit())
        return std::nullopt;

    const Collider& collider = *Collider::of(result.m_collisionObject);
    float fraction = result.m_closestHitFraction;
    if (const btCollisionShape& shape = *collider.getCollisionShape(); shape.getShapeType() == BOX_SHAPE_PROXYTYPE)
        refineOnBox(static_cast<const btBoxShape&>(shape), collider.getWorldTransform(), toBullet(from), toBullet(to),
                    fraction, result.normal);
    return QueryHit{collider.object(), from + (to - from) * fraction, result.normal,
                    glm::distance(from, to) * fraction};
}

std::optional<QueryHit> sweep(const Physics& physics, const btConvexShape& shape, const btTransform& from, glm::vec3 to,
                              const QueryFilter& filter)
{
    const Simulation* simulation = readyForQuery(physics);
    if (!simulation || !isPath(toGlm(from.getOrigin()), to))
        return std::nullopt;
    SweepResult result(filter);
    result.path = to - toGlm(from.getOrigin());
    simulation->convexSweepTest(&shape, from, btTransform(from.getBasis(), toBullet(to)), result);
    return result.hit;
}

std::optional<QueryHit> sweepSphere(const Physics& physics, float radius, glm::vec3 from, glm::vec3 to,
                                    const QueryFilter& filter)
{
    return sweep(physics, btSphereShape(radius), btTransform(btQuaternion::getIdentity(), toBullet(from)), to, filter);
}

RecycledVector<QueryHit> overlap(const Physics& physics, const btConvexShape& shape, const btTransform& place,
                                 const QueryFilter& filter)
{
    Simulation* simulation = readyForQuery(physics);
    if (!simulation || !isSimulable(toGlm(place.getOrigin())))
        return {};
    btCollisionObject probe;
    probe.setCollisionShape(const_cast<btConvexShape*>(&shape)); // Bullet only reads it.
    probe.setWorldTransform(place);
    OverlapResult result(filter);
    simulation->contactTest(&probe, result);
    std::ranges::sort(result.hits, {}, [](const QueryHit& hit) { return std::pair(hit.distance, hit.object.slot()); });
    return std::move(result.hits);
}

RecycledVector<QueryHit> overlapSphere(const Physics& physics, float radius, glm::vec3 center,
                                       const QueryFilter& filter)
{
    return overlap(physics, btSphereShape(radius), btTransform(btQuaternion::getIdentity(), toBullet(center)), filter);
}

} // namespace kiln
