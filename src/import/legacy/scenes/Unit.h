#pragma once

#include "import/legacy/blend/Struct.h"

#include <set>

namespace kiln::legacy {

/// The objects of one scene or prefab.
struct Unit {
    enum class Kind { Scene, Template, Group, Library };

    Unit(Kind kind, Struct source, Struct scene, std::vector<Struct> objects)
        : kind(kind)
        , source(source)
        , scene(scene)
        , objects(std::move(objects))
        , m_members(this->objects.begin(), this->objects.end())
    {}

    bool has(Struct object) const { return m_members.contains(object); }
    /// Null for one whose parent is not here.
    Struct parentOf(Struct object) const { return has(object.follow("parent")) ? object.follow("parent") : Struct(); }

    Kind kind;
    Struct source; ///< The scene, the root object or the group.
    Struct scene;  ///< Whose settings count.
    std::vector<Struct> objects;

private:
    std::set<Struct> m_members;
};

} // namespace kiln::legacy
