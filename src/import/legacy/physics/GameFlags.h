#pragma once

#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

/// Bits of Object.gameflag.
enum class GameFlag {
    Dynamic = 0,
    Compound = 1,
    Actor = 2,
    AnisotropicFriction = 8,
    Ghost = 9,
    Rigid = 10,
    Bounds = 11,
    NeverSleeps = 12,
    Collision = 16,
    Soft = 17,
    Occluder = 18,
    Sensor = 19,
    Navmesh = 20,
    Obstacle = 21,
    Character = 22
};

inline bool hasGameFlag(Struct object, GameFlag flag)
{
    return object.flag("gameflag", 1U << static_cast<unsigned>(flag));
}

enum class PhysicsType { None, Character, Sensor, Static, Rigid, Soft, Dynamic };

inline PhysicsType physicsTypeOf(Struct object)
{
    if (!hasGameFlag(object, GameFlag::Collision))
        return PhysicsType::None;
    if (hasGameFlag(object, GameFlag::Character))
        return PhysicsType::Character;
    if (hasGameFlag(object, GameFlag::Sensor))
        return PhysicsType::Sensor;
    if (!hasGameFlag(object, GameFlag::Dynamic))
        return PhysicsType::Static;
    if (hasGameFlag(object, GameFlag::Rigid))
        return PhysicsType::Rigid;
    return hasGameFlag(object, GameFlag::Soft) ? PhysicsType::Soft : PhysicsType::Dynamic;
}

/// Whether it becomes a dynamic Body.
inline bool isPushedAbout(PhysicsType type)
{
    return type == PhysicsType::Rigid || type == PhysicsType::Soft || type == PhysicsType::Dynamic;
}

} // namespace kiln::legacy
