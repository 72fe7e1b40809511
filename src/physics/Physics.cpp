#include "physics/Physics.h"

#include "physics/StepListener.h"
#include "physics/bodies/Collider.h"
#include "physics/bodies/Gravity.h"
#include "physics/simulation/Simulation.h"

namespace kiln {

Physics::Physics(World& world) : m_world(world), m_gravity(Gravity().acceleration) {}

Physics::~Physics() = default;

Collider* Physics::colliderOf(Object object) const
{
    Collider* found = object ? collider(object.slot()) : nullptr;
    return found && found->object() == object ? found : nullptr;
}

Collider* Physics::currentCollider(Object object) const
{
    if (!m_builder || !object.find<Body>())
        return nullptr;
    m_builder(object.slot());
    Collider* found = collider(object.slot());
    // A kinematic body or a character has yet to make this tick's move, by way of what it pushes or runs into.
    if (found && found->kind() != BodyKind::Kinematic && found->kind() != BodyKind::Character) {
        found->tune(object.read<Body>(), m_gravity);
        place(object);
    }
    return found;
}

void Physics::place(Object object) const
{
    Collider* found = collider(object.slot());
    if (const Placement placement = Placement::of(object); found && placement.isUsable())
        m_simulation->move(*found, placement, 0.0f);
}

void Physics::add(std::unique_ptr<Collider> collider)
{
    if (!m_simulation) {
        m_simulation = std::make_unique<Simulation>(m_contacts);
        m_simulation->setGravity(toBullet(m_gravity));
    }
    const Slot slot = collider->object().slot();
    if (slot >= m_colliders.size())
        m_colliders.resize(slot + 1);
    assert(!m_colliders[slot]);
    m_simulation->add(*collider);
    m_colliders[slot] = std::move(collider);
    m_colliderChanges.mark(slot);
    for (StepListener* listener : m_listeners)
        listener->colliderAdded(slot);
}

void Physics::remove(Slot slot)
{
    if (!collider(slot))
        return;
    for (StepListener* listener : m_listeners)
        listener->colliderRemoving(slot);
    m_simulation->remove(*m_colliders[slot]);
    m_colliders[slot].reset();
    m_colliderChanges.mark(slot);
}

void Physics::setGravity(glm::vec3 gravity)
{
    m_gravity = gravity;
    if (m_simulation)
        m_simulation->setGravity(toBullet(gravity));
}

} // namespace kiln
