#pragma once

#include "core/world/Column.h"
#include "core/world/Tick.h"

namespace kiln {

class BodyMirror;
class Physics;
struct SceneContext;
struct Velocity;

/// Runs a scene's physics. Until the scene has a body, it only lets objects drift.
class PhysicsSystem final : public System {
public:
    explicit PhysicsSystem(const SceneContext& context);
    ~PhysicsSystem() override;

    void refresh() override;
    void tick(const Tick& tick) override;

private:
    void catchUp(float seconds);
    BodyMirror& mirror();
    void step(const Tick& tick);
    void takeVelocities();
    void takeForces(bool applies);
    void writeVelocities();

    const SceneContext& m_context;
    Physics& m_physics;
    Column<Velocity>& m_velocities;
    std::unique_ptr<BodyMirror> m_mirror;
    ChangeSet::Reader m_velocityChanges;
    ChangeSet::Reader m_forceChanges;
};

} // namespace kiln
