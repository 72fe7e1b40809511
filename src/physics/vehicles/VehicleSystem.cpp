#include "physics/vehicles/VehicleSystem.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/scene/SceneInstance.h"
#include "game/SceneContext.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/simulation/Simulation.h"
#include "physics/vehicles/RayCars.h"
#include "physics/vehicles/Wheel.h"

namespace kiln {

VehicleSystem::VehicleSystem(const SceneContext& context)
    : m_context(context)
    , m_physics(context.world.service<Physics>())
    , m_orders(context.world.service<Orders<DriveOrders>>())
    , m_footings(context.world.service<Footings>())
    , m_rayCars(context.world.service<RayCars>())
    , m_vehicles(context.world.column<Vehicle>())
{
    m_physics.addListener(*this);
}

VehicleSystem::~VehicleSystem()
{
    if (Simulation* simulation = m_physics.simulation())
        simulation->setInternalTickCallback(nullptr, nullptr, true);
    m_physics.removeListener(*this);
}

void VehicleSystem::refresh()
{
    World& world = m_context.world;
    const auto warn = [&](Slot slot, FieldKey key, std::string_view fault) {
        m_context.diagnostics.warning(
            {m_context.instance.locate(slot, key), concat(logic::labelOf(world.at(slot)), fault)});
    };
    for (const Slot slot : m_vehicles.owners()) {
        if (const Body* body = world.column<Body>().find(slot); !body || body->kind != BodyKind::Dynamic)
            warn(slot, {"Vehicle", "top_speed"}, R"( is a Vehicle, and needs Body.kind = "dynamic" to move)");
    }
    for (const Slot slot : world.column<Wheel>().owners()) {
        // The root of a prefab has no parent yet.
        if (const Slot parent = world.parentOf(slot); parent != noSlot && !m_vehicles.has(parent))
            warn(slot, {"Wheel", "radius"}, " is a Wheel, but its parent is no Vehicle");
    }
}

void VehicleSystem::tick(const Tick& /*tick*/)
{
    m_orders.clear();
}

void VehicleSystem::colliderRemoving(Slot slot)
{
    if (m_chassis.erase(slot) > 0)
        m_footings.clear(slot);
}

void VehicleSystem::beforeStep(const Tick& tick)
{
    m_vehicles.changes().drain(m_vehicleChanges, [this](Slot slot) {
        if (!m_vehicles.has(slot))
            colliderRemoving(slot);
    });
    for (const Slot slot : m_vehicles.owners()) {
        Collider* collider = m_physics.collider(slot);
        if (!collider || collider->kind() != BodyKind::Dynamic)
            continue;
        Chassis& chassis = m_chassis.try_emplace(slot, m_physics, *collider).first->second;
        chassis.prepare(m_vehicles.read(slot), m_orders.of(collider->object()), tick.seconds);
    }
    m_rayCars.beforeStep(m_physics, tick.seconds);

    // As Bullet's actions they would run after each part of the step, and a parked vehicle's Velocity would hold the
    // upward kick that its springs have ready for the next.
    const btInternalTickCallback advanceAll = [](btDynamicsWorld* world, btScalar seconds) {
        for (auto& [slot, chassis] : static_cast<VehicleSystem*>(world->getWorldUserInfo())->m_chassis)
            chassis.advance(seconds);
    };
    m_physics.simulation()->setInternalTickCallback(advanceAll, this, true);
}

void VehicleSystem::afterStep(const Tick& tick)
{
    m_rayCars.afterStep(m_physics, tick.seconds);
    for (auto& [slot, chassis] : m_chassis) {
        chassis.poseWheels();
        const std::optional<QueryHit>& ground = chassis.ground();
        if (!ground) {
            m_footings.clear(slot);
            continue;
        }
        m_footings.set(slot, ground->object, ground->point, ground->normal);
        m_physics.contacts().report(m_context.world.at(slot), ground->object, ground->point, ground->normal);
    }
}

} // namespace kiln
