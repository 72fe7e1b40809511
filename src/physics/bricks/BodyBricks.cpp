#include "physics/bricks/BodyBricks.h"

#include "logic/BrickRegistry.h"
#include "physics/bricks/CollisionSensor.h"
#include "physics/bricks/DynamicsActuator.h"
#include "physics/bricks/ImpulseActuator.h"
#include "physics/bricks/NearSensor.h"
#include "physics/bricks/QueryFunctions.h"
#include "physics/bricks/RadarSensor.h"
#include "physics/bricks/RaySensor.h"
#include "physics/bricks/ServoActuator.h"

namespace kiln {

void addBodyBricks()
{
    BrickRegistry& bricks = BrickRegistry::instance();
    bricks.add<logic::CollisionSensor>();
    bricks.add<logic::NearSensor>();
    bricks.add<logic::RadarSensor>();
    bricks.add<logic::RaySensor>();
    bricks.add<logic::DynamicsActuator>();
    bricks.add<logic::ImpulseActuator>();
    bricks.add<logic::ServoActuator>();
    logic::addQueryFunctions(logic::functions());
}

} // namespace kiln
