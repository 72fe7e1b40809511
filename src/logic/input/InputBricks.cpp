#include "logic/BrickRegistry.h"
#include "logic/input/CursorActuator.h"
#include "logic/input/InputSensor.h"
#include "logic/input/JoystickSensor.h"
#include "logic/input/KeyboardSensor.h"
#include "logic/input/MouseLookActuator.h"
#include "logic/input/MouseSensor.h"
#include "logic/input/VibrationActuator.h"

namespace kiln::logic {

void addInputBricks(BrickRegistry& registry)
{
    registry.add<InputSensor>();
    registry.add<JoystickSensor>();
    registry.add<KeyboardSensor>();
    registry.add<MouseSensor>();

    registry.add<CursorActuator>();
    registry.add<MouseLookActuator>();
    registry.add<VibrationActuator>();
}

} // namespace kiln::logic
