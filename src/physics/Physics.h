#pragma once

#include "core/world/World.h"
#include "physics/bodies/Layers.h"
#include "physics/simulation/Contacts.h"

#include <functional>

namespace kiln {

class Collider;
class Simulation;
class StepListener;

/// The service of a World that owns its Bullet world and the Collider of each object. PhysicsSystem keeps it in step
/// with the World, and queries/Queries.h asks it what is where.
class Physics {
public:
    explicit Physics(World& world);
    ~Physics();

    World& world() const { return m_world; }

    /// Null until the scene has had a body.
    Simulation* simulation() const { return m_simulation.get(); }

    /// Null for an object that has no Body or is asleep, and until the system has seen a new one.
    Collider* collider(Slot slot) const { return slot < m_colliders.size() ? m_colliders[slot].get() : nullptr; }
    /// Likewise, but never that of an object that has ended and left its slot to this one.
    Collider* colliderOf(Object object) const;
    /// The object's Collider as its Body and its place now call for, without waiting for the next tick. Null if it is
    /// to have none. Not for use within a step.
    Collider* currentCollider(Object object) const;
    /// Marks the slots that gained or lost a Collider.
    const ChangeSet& colliderChanges() const { return m_colliderChanges; }

    /// Moves an object's Collider to where the object is now, without waiting for the next tick.
    void place(Object object) const;

    /// Of the whole scene, in m/s².
    glm::vec3 gravity() const { return m_gravity; }
    Layers& layers() { return m_layers; }
    Contacts& contacts() { return m_contacts; }

    void addListener(StepListener& listener) { m_listeners.push_back(&listener); }
    void removeListener(StepListener& listener) { std::erase(m_listeners, &listener); }

    // For the system.
    std::span<StepListener* const> listeners() const { return m_listeners; }
    void add(std::unique_ptr<Collider> collider);
    void remove(Slot slot);
    void setGravity(glm::vec3 gravity);
    void setBuilder(std::function<void(Slot)> builder) { m_builder = std::move(builder); }

private:
    World& m_world;
    glm::vec3 m_gravity;
    Layers m_layers;
    Contacts m_contacts;
    std::vector<StepListener*> m_listeners;
    std::function<void(Slot)> m_builder;
    ChangeSet m_colliderChanges;
    std::vector<std::unique_ptr<Collider>> m_colliders; ///< By slot.
    std::unique_ptr<Simulation> m_simulation;           ///< Last, since Bullet visits its objects when it ends.
};

} // namespace kiln
