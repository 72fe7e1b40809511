#include "physics/bodies/Inertia.h"

#include "core/components/Velocity.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"

namespace kiln {
namespace {

const Collider* dynamicColliderOf(Object object)
{
    const Collider* collider = object.world().service<Physics>().currentCollider(object);
    return collider && collider->kind() == BodyKind::Dynamic ? collider : nullptr;
}

} // namespace

glm::vec3 inertiaOf(Object object)
{
    const Collider* collider = dynamicColliderOf(object);
    return collider ? toGlm(collider->getLocalInertia()) : glm::vec3(0.0f);
}

void strikeAt(Object object, glm::vec3 point, glm::vec3 push)
{
    const Collider* collider = dynamicColliderOf(object);
    if (!collider || !isSimulable(point) || !isSimulable(push))
        return;
    const btVector3 twist = (toBullet(point) - collider->getCenterOfMassPosition()).cross(toBullet(push));
    auto& velocity = object.write<Velocity>();
    velocity.linear += push * collider->getInvMass();
    velocity.angular +=
        glm::degrees(toGlm(collider->getInvInertiaTensorWorld() * (twist * collider->getAngularFactor())));
}

} // namespace kiln
