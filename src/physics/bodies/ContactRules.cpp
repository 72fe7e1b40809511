#include "physics/bodies/ContactRules.h"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletDynamics/ConstraintSolver/btContactSolverInfo.h>

#include <algorithm>
#include <mutex>

namespace kiln {
namespace {

/// Bullet's own rule is the product, by which nothing would bounce on an ordinary floor.
btScalar higherBounce(const btCollisionObject* first, const btCollisionObject* second)
{
    return std::max(first->getRestitution(), second->getRestitution());
}

/// Whether its edges are as they were measured. A mirror turns the triangles inside out.
bool isUnmirroredMesh(const btCollisionShape& shape)
{
    const btVector3& scale = shape.getLocalScaling();
    return shape.getShapeType() == SCALED_TRIANGLE_MESH_SHAPE_PROXYTYPE && scale.x() * scale.y() * scale.z() > 0.0f;
}

bool adjustContact(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*triangle*/,
                   const btCollisionObjectWrapper* second, int part, int triangle)
{
    // Things would trip over the seams of a flat floor. In a contact, Bullet puts the mesh second.
    if (isUnmirroredMesh(*second->getCollisionObject()->getCollisionShape()))
        btAdjustInternalEdgeContacts(point, second, first, part, triangle);

    // The solver undoes a shallow overlap with extra speed, which would make every bounce higher than it should be.
    static const float shallow = btContactSolverInfo().m_splitImpulsePenetrationThreshold;
    if (point.m_combinedRestitution > 0.0f && point.getDistance() > shallow) {
        point.m_contactPointFlags |= BT_CONTACT_FLAG_HAS_CONTACT_ERP;
        point.m_contactERP = 0.02f;
    }
    return true;
}

} // namespace

void installContactRules()
{
    static std::once_flag once;
    std::call_once(once, [] {
        gCalculateCombinedRestitutionCallback = higherBounce;
        gContactAddedCallback = adjustContact;
    });
}

} // namespace kiln
