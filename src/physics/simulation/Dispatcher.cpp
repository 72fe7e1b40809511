#include "physics/simulation/Dispatcher.h"

#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>

namespace kiln {

Dispatcher::Dispatcher(btDefaultCollisionConfiguration& configuration) : btCollisionDispatcher(&configuration)
{
    // Or a hull that lands flat would meet the floor with one corner, and topple.
    configuration.setConvexConvexMultipointIterations();

    // Those further points are found by tilting a shape. A sphere has only one, and false ones would set it rolling.
    for (const int other : {CONVEX_HULL_SHAPE_PROXYTYPE, CYLINDER_SHAPE_PROXYTYPE, CONE_SHAPE_PROXYTYPE}) {
        registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, other, &m_onePoint);
        registerCollisionCreateFunc(other, SPHERE_SHAPE_PROXYTYPE, &m_onePoint);
    }

    // Exact, however large the box and however deep the overlap.
    m_boxAndSphere.m_swapped = true;
    registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE, &m_sphereAndBox);
    registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, SPHERE_SHAPE_PROXYTYPE, &m_boxAndSphere);
}

} // namespace kiln
