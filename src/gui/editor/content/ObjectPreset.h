#pragma once

#include "core/scene/Edit.h"

namespace kiln {

/// A kind of object that the Add menu offers.
struct ObjectPreset {
    enum class Group { Empty, Shape, Light, View, Particles, Filter };

    Group group = Group::Empty;
    std::string name;
    Record record;
    float lift = 0.0f; ///< Metres above the ground at which it is best placed.

    /// By group.
    static const std::vector<ObjectPreset>& all();
    /// `name` must be that of one of all().
    static const ObjectPreset& named(std::string_view name);
    static ObjectPreset forModel(const std::string& modelPath);

    /// A new root object with a name of its own.
    AddObjects instantiate(const Scene& scene, glm::vec3 position) const;
};

} // namespace kiln
