#pragma once

#include "core/world/Tick.h"
#include "physics/StepListener.h"
#include "physics/characters/Footings.h"
#include "physics/characters/Orders.h"
#include "physics/vehicles/Chassis.h"

#include <map>

namespace kiln {

class RayCars;
struct SceneContext;

/// Gives each dynamic body with a Vehicle its Chassis, and runs those within the step of PhysicsSystem.
class VehicleSystem final : public System, private StepListener {
public:
    explicit VehicleSystem(const SceneContext& context);
    ~VehicleSystem() override;

    void refresh() override;
    void tick(const Tick& tick) override;

private:
    void colliderRemoving(Slot slot) override;
    void beforeStep(const Tick& tick) override;
    void afterStep(const Tick& tick) override;

    const SceneContext& m_context;
    Physics& m_physics;
    Orders<DriveOrders>& m_orders;
    Footings& m_footings;
    RayCars& m_rayCars;
    const Column<Vehicle>& m_vehicles;
    ChangeSet::Reader m_vehicleChanges;
    std::map<Slot, Chassis> m_chassis;
};

} // namespace kiln
