#include "physics/vehicles/Vehicles.h"

#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"
#include "physics/vehicles/DriveActuator.h"
#include "physics/vehicles/VehicleSystem.h"
#include "physics/vehicles/Wheel.h"

namespace kiln {

void installVehicles()
{
    ComponentRegistry::instance().add<Vehicle>();
    ComponentRegistry::instance().add<Wheel>();
    BrickRegistry::instance().add<logic::DriveActuator>();
    SystemRegistry::instance().add<VehicleSystem>(Phase::Physics);
}

} // namespace kiln
