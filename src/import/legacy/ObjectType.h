#pragma once

#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

/// Object.type
enum class ObjectType : int { Empty = 0, Mesh = 1, Curve = 2, Text = 4, Lamp = 10, Camera = 11, Armature = 25 };

inline ObjectType typeOf(Struct object)
{
    return static_cast<ObjectType>(object.integer("type"));
}

/// The group that an object is an instance of, if any.
inline Struct groupOf(Struct object)
{
    return object.flag("transflag", 256) ? object.follow("dup_group") : Struct();
}

} // namespace kiln::legacy
