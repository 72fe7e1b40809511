#include "physics/bodies/PhysicsSystem.h"

#include "core/components/Velocity.h"
#include "core/world/ActiveCamera.h"
#include "physics/Physics.h"
#include "physics/StepListener.h"
#include "physics/bodies/BodyMirror.h"
#include "physics/bodies/Drift.h"
#include "physics/bodies/Solver.h"
#include "physics/simulation/Simulation.h"

namespace kiln {
namespace {

/// The part of a measured velocity that drifting does not account for, ignoring the error of measuring.
glm::vec3 beyondDrift(glm::vec3 measured, glm::vec3 drift)
{
    return glm::distance(measured, drift) < glm::length(drift) / 100 ? glm::vec3(0.0f) : measured - drift;
}

} // namespace

PhysicsSystem::PhysicsSystem(const SceneContext& context)
    : m_context(context)
    , m_physics(context.world.service<Physics>())
    , m_velocities(context.world.column<Velocity>())
{
    m_physics.setBuilder([this](Slot slot) { mirror().rebuild(slot); });
}

PhysicsSystem::~PhysicsSystem()
{
    m_physics.setBuilder({});
}

void PhysicsSystem::refresh()
{
    catchUp(0.0f);
}

void PhysicsSystem::tick(const Tick& tick)
{
    const bool timePasses = tick.seconds > 0.0f;
    if (timePasses)
        drift(m_context.world, tick.seconds);
    catchUp(tick.seconds);
    if (timePasses && m_physics.simulation())
        step(tick);
    else
        takeForces(false);
}

void PhysicsSystem::catchUp(float seconds)
{
    if (m_mirror || !m_context.world.column<Body>().owners().empty())
        mirror().catchUp(seconds);
}

BodyMirror& PhysicsSystem::mirror()
{
    if (!m_mirror)
        m_mirror = std::make_unique<BodyMirror>(m_context);
    return *m_mirror;
}

void PhysicsSystem::step(const Tick& tick)
{
    takeVelocities();
    for (StepListener* listener : m_physics.listeners())
        listener->beforeStep(tick);
    takeVelocities();
    takeForces(true);

    const Column<Solver>& solvers = m_context.world.column<Solver>();
    const Slot first = firstAwake(m_context.world, solvers.owners());
    m_physics.simulation()->advance(tick.seconds, first == noSlot ? Solver() : solvers.read(first));

    m_mirror->writePoses();
    writeVelocities();
    for (StepListener* listener : m_physics.listeners())
        listener->afterStep(tick);
    m_physics.simulation()->settle();
    m_physics.contacts().publish(tick.number);
}

void PhysicsSystem::takeVelocities()
{
    m_velocities.changes().drain(m_velocityChanges, [this](Slot slot) {
        Collider* collider = m_physics.collider(slot);
        if (!collider || collider->kind() != BodyKind::Dynamic)
            return;
        const Velocity& velocity = m_velocities.has(slot) ? m_velocities.read(slot) : m_velocities.ensure(slot);
        const Collider::Speeds wanted{velocity.linear, velocity.angular};
        if (std::exchange(collider->agreed, wanted) != wanted)
            collider->setSpeeds(wanted);
    });
}

void PhysicsSystem::takeForces(bool applies)
{
    m_velocities.changes().drain(m_forceChanges, [&](Slot slot) {
        constexpr glm::vec3 none(0.0f);
        const Velocity* pushed = m_velocities.find(slot);
        if (!pushed || (pushed->force == none && pushed->torque == none))
            return;
        const glm::vec3 force = std::exchange(m_velocities.write(slot).force, none);
        const glm::vec3 torque = std::exchange(m_velocities.write(slot).torque, none);
        Collider* collider = applies ? m_physics.collider(slot) : nullptr;
        if (collider && collider->kind() == BodyKind::Dynamic && isSimulable(force) && isSimulable(torque)) {
            collider->applyCentralForce(toBullet(force));
            collider->twist(torque);
            collider->activate();
        }
    });
}

void PhysicsSystem::writeVelocities()
{
    const auto& moving = m_physics.simulation()->getNonStaticRigidBodies();
    for (int i = 0; i < moving.size(); ++i) {
        Collider* collider = Collider::of(moving[i]);
        if (!collider || collider->kind() == BodyKind::Character)
            continue;
        const bool isDynamic = collider->kind() == BodyKind::Dynamic;
        const Collider::Speeds speeds = collider->speeds();
        if (std::exchange(collider->agreed, speeds) == speeds && (isDynamic || speeds == Collider::Speeds()))
            continue;
        Velocity& velocity = m_velocities.ensure(collider->object().slot());
        if (isDynamic) {
            velocity.linear = speeds.linear;
            velocity.angular = speeds.angular;
        } else {
            velocity.imposedLinear = beyondDrift(speeds.linear, velocity.linear);
            velocity.imposedAngular = beyondDrift(speeds.angular, velocity.angular);
        }
    }
}

} // namespace kiln
