#pragma once

#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

/// bActuator.type
enum class ActuatorType : int {
    Motion = 0,
    Ipo = 1,
    Camera = 3,
    Sound = 5,
    Property = 6,
    Constraint = 9,
    EditObject = 10,
    Scene = 11,
    Random = 13,
    Message = 14,
    Action = 15,
    Game = 17,
    Visibility = 18,
    Filter = 19,
    Parent = 20,
    ShapeAction = 21,
    State = 22,
    Armature = 23,
    Steering = 24,
    Mouse = 25,
    Vibration = 26
};

inline ActuatorType actuatorTypeOf(Struct actuator)
{
    return static_cast<ActuatorType>(actuator.integer("type"));
}

} // namespace kiln::legacy
