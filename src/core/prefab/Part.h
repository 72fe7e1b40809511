#pragma once

#include "core/scene/Scene.h"

namespace kiln {

class Object;

/// The recipe for one running object: what a file says of it, on top of what it inherits from a prefab.
struct Part {
    static constexpr std::size_t noParent = ~std::size_t{0};

    /// Its id in the file or, if it comes from a prefab, the instance's path, a slash and its path in that prefab.
    Name path;
    std::size_t parent = noParent; ///< An index into the list that it is in.
    const Scene* scene = nullptr;
    ObjectId source;            ///< What stands for it in `scene`; empty if it only inherits.
    const Part* base = nullptr; ///< Owned by a PrefabLibrary.

    ObjectId id() const { return source.empty() ? path : source; }
    /// Its own value, or else the inherited one. One that cannot be used gives way to an inherited one.
    const Value* find(FieldKey key) const;
    bool hasGroup(Name group) const;
    /// Where the value comes from or, if no file gives one, where the object does.
    Location locate(FieldKey key) const;

    void applyTo(Object object) const;
    /// Adds the values that `record` lacks.
    void addTo(Record& record) const;

private:
    const SceneObject* own() const { return source.empty() ? nullptr : scene->find(source); }
};

} // namespace kiln
