#pragma once

#include "import/legacy/blend/Struct.h"

#include <algorithm>

namespace kiln::legacy {

/// Object.type
enum class ObjectType : int {
    Empty = 0,
    Mesh = 1,
    Curve = 2,
    Surface = 3,
    Text = 4,
    Metaball = 5,
    Lamp = 10,
    Camera = 11,
    Armature = 25
};

inline ObjectType typeOf(Struct object)
{
    return static_cast<ObjectType>(object.integer("type"));
}

/// Of a mesh object, by slot: its own where it has chosen that, and else its mesh's. Some may be null.
inline std::vector<Struct> materialsOf(Struct object)
{
    const Struct mesh = object.follow("data");
    std::vector<Struct> materials = mesh.pointers("mat", mesh.integer("totcol"));
    const std::vector<Struct> own = object.pointers("mat", object.integer("totcol"));
    const std::string_view isOwn = object.bytes("matbits", object.integer("totcol"));
    materials.resize(std::max(materials.size(), own.size()));
    for (std::size_t slot = 0; slot < std::min(own.size(), isOwn.size()); ++slot) {
        if (isOwn[slot] != 0)
            materials[slot] = own[slot];
    }
    return materials;
}

/// The group that an object is an instance of, if any.
inline Struct groupOf(Struct object)
{
    return object.flag("transflag", 256) ? object.follow("dup_group") : Struct();
}

} // namespace kiln::legacy
