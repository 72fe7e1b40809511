#include "logic/BrickRegistry.h"
#include "logic/sensors/ActuatorSensor.h"
#include "logic/sensors/AlwaysSensor.h"
#include "logic/sensors/DelaySensor.h"
#include "logic/sensors/ExpressionSensor.h"
#include "logic/sensors/LifecycleSensor.h"
#include "logic/sensors/MessageSensor.h"
#include "logic/sensors/MovementSensor.h"
#include "logic/sensors/NextSensor.h"
#include "logic/sensors/PropertySensor.h"
#include "logic/sensors/RandomSensor.h"

namespace kiln::logic {

void addSensors(BrickRegistry& registry)
{
    registry.add<ActuatorSensor>();
    registry.add<AlwaysSensor>();
    registry.add<DelaySensor>();
    registry.add<ExpressionSensor>();
    registry.add<LifecycleSensor>();
    registry.add<MessageSensor>();
    registry.add<MovementSensor>();
    registry.add<NextSensor>();
    registry.add<PropertySensor>();
    registry.add<RandomSensor>();
}

} // namespace kiln::logic
