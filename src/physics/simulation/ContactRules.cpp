#include "physics/simulation/ContactRules.h"

#include "physics/BulletMath.h"
#include "physics/bodies/Collider.h"
#include "physics/shapes/Heightfield.h"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletDynamics/ConstraintSolver/btContactSolverInfo.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>
#include <mutex>
#include <optional>

namespace kiln {
namespace {

/// Bullet's own rule is the product, by which nothing would bounce on an ordinary floor.
btScalar mixedBounce(const btCollisionObject* first, const btCollisionObject* second)
{
    const auto multiplies = [](const Collider* collider) { return collider && collider->multipliesBounce(); };
    if (multiplies(Collider::of(first)) || multiplies(Collider::of(second)))
        return first->getRestitution() * second->getRestitution();
    return std::max(first->getRestitution(), second->getRestitution());
}

/// Whether its edges are as they were measured. A mirror turns the triangles inside out.
bool isUnmirroredMesh(const btCollisionShape& shape)
{
    const btVector3& scale = shape.getLocalScaling();
    return shape.getShapeType() == SCALED_TRIANGLE_MESH_SHAPE_PROXYTYPE && scale.x() * scale.y() * scale.z() > 0.0f;
}

/// As btAdjustInternalEdgeContacts() does for a mesh.
void settleOnHeightfield(btManifoldPoint& point, const Heightfield& field, const btTransform& frame)
{
    const glm::vec3 normal = field.settledNormal(toGlm(frame.invXform(point.m_positionWorldOnB)),
                                                 toGlm(point.m_normalWorldOnB * frame.getBasis()));
    point.m_normalWorldOnB = frame.getBasis() * toBullet(normal);
    point.m_positionWorldOnB = point.m_positionWorldOnA - point.m_normalWorldOnB * point.m_distance1;
    point.m_localPointB = frame.invXform(point.m_positionWorldOnB);
}

/// The move across `outward` that puts a point in line with a sphere's centre or a capsule's axis. None for other
/// shapes.
std::optional<btVector3> shiftOntoRound(const btCollisionObjectWrapper& piece, const btVector3& point,
                                        const btVector3& outward)
{
    const btCollisionShape* shape = piece.getCollisionShape();
    const btTransform& frame = piece.getWorldTransform();
    btVector3 core = frame.getOrigin();
    if (shape->getShapeType() == CAPSULE_SHAPE_PROXYTYPE) {
        const auto& capsule = static_cast<const btCapsuleShape&>(*shape);
        const btVector3 axis = frame.getBasis().getColumn(capsule.getUpAxis());
        const float along = axis.dot(point - outward * capsule.getRadius() - core);
        core += axis * std::clamp(along, -capsule.getHalfHeight(), capsule.getHalfHeight());
    } else if (shape->getShapeType() != SPHERE_SHAPE_PROXYTYPE) {
        return std::nullopt;
    }
    return (core - point) - outward * outward.dot(core - point);
}

/// A push on a sphere goes through its centre, and one on a capsule through its axis. Points that Bullet finds by
/// tilting a shape, or whose normal it turns at a seam, lie off that line, and would set the body rolling.
void centreOnRound(btManifoldPoint& point, const btCollisionObjectWrapper& first,
                   const btCollisionObjectWrapper& second)
{
    std::optional<btVector3> shift = shiftOntoRound(first, point.m_positionWorldOnA, -point.m_normalWorldOnB);
    if (!shift)
        shift = shiftOntoRound(second, point.m_positionWorldOnB, point.m_normalWorldOnB);
    if (!shift)
        return;
    point.m_positionWorldOnA += *shift;
    point.m_positionWorldOnB += *shift;
    point.m_localPointA = first.getCollisionObject()->getWorldTransform().invXform(point.m_positionWorldOnA);
    point.m_localPointB = second.getCollisionObject()->getWorldTransform().invXform(point.m_positionWorldOnB);
}

btVector3 velocityAt(const btCollisionObjectWrapper& piece, const btVector3& point)
{
    const btRigidBody* body = btRigidBody::upcast(piece.getCollisionObject());
    return body ? body->getVelocityInLocalPoint(point - body->getCenterOfMassPosition()) : btVector3(0.0f, 0.0f, 0.0f);
}

/// The solver lifts a body out of an overlap, and out of a shallow one with extra speed. That would make every bounce
/// higher than it should be, and the rebound undoes the overlap anyway.
void keepBounceTrue(btManifoldPoint& point, const btCollisionObjectWrapper& first,
                    const btCollisionObjectWrapper& second)
{
    static const btContactSolverInfo solver;
    const btVector3& place = point.m_positionWorldOnB;
    const float closing = point.m_normalWorldOnB.dot(velocityAt(second, place) - velocityAt(first, place));
    const bool rebounds = closing > solver.m_restitutionVelocityThreshold;
    if (rebounds || point.getDistance() > solver.m_splitImpulsePenetrationThreshold) {
        point.m_contactPointFlags |= BT_CONTACT_FLAG_HAS_CONTACT_ERP;
        point.m_contactERP = rebounds ? 0.0f : 0.02f;
    }
}

bool adjustContact(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*triangle*/,
                   const btCollisionObjectWrapper* second, int part, int triangle)
{
    // Things would trip over the seams of a flat floor. In a contact, Bullet puts the mesh second.
    const btCollisionObject& ground = *second->getCollisionObject();
    if (isUnmirroredMesh(*ground.getCollisionShape()))
        btAdjustInternalEdgeContacts(point, second, first, part, triangle);
    else if (const auto* field = dynamic_cast<const Heightfield*>(ground.getCollisionShape()))
        settleOnHeightfield(point, *field, ground.getWorldTransform());

    centreOnRound(point, *first, *second);
    if (point.m_combinedRestitution > 0.0f)
        keepBounceTrue(point, *first, *second);
    return true;
}

} // namespace

void installContactRules()
{
    static std::once_flag once;
    std::call_once(once, [] {
        gCalculateCombinedRestitutionCallback = mixedBounce;
        gContactAddedCallback = adjustContact;
    });
}

} // namespace kiln
