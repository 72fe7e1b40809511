#include "physics/bricks/ImpulseActuator.h"

#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/bricks/BodyLinks.h"

namespace kiln::logic {

void ImpulseActuator::link(Linker& linker)
{
    m_physics = &linker.world().service<Physics>();
    m_hasPoint = linker.has("at");
    if (!linker.has("push") && !linker.has("twist"))
        linker.fail("push", "Impulse needs 'push:' or 'twist:'");
    expectBody(linker);
}

void ImpulseActuator::act(BrickCall& call, const Subject& subject) const
{
    const Object target = subject.target;
    const glm::quat toWorld = m_axes == Axes::World ? Transform().rotation : worldRotation(target);
    const glm::vec3 push = toWorld * m_push(call, subject);
    glm::vec3 twist = toWorld * m_twist(call, subject);
    const glm::vec3 point = m_at(call, subject);
    const auto* body = target.find<Body>();
    if (call.failed() || !body || !body->enabled || !falls(actingKind(target)))
        return;

    auto& velocity = target.write<Velocity>();
    velocity.linear += push / body->simulatedMass();
    const Collider* collider = m_physics->colliderOf(target);
    if (!collider || collider->kind() != BodyKind::Dynamic)
        return;
    if (m_hasPoint)
        twist += glm::cross(point - toGlm(collider->getCenterOfMassPosition()), push);
    velocity.angular += glm::degrees(toGlm(collider->getInvInertiaTensorWorld() * toBullet(twist)));
}

} // namespace kiln::logic
