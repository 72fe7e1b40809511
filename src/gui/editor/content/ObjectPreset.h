#pragma once

#include "core/scene/Edit.h"

namespace kiln {

class Document;

/// A kind of object that the Add menu offers.
struct ObjectPreset {
    enum class Group { Empty, Shape, Light, View, Interface, Card, Particles, Filter };

    Group group = Group::Empty;
    std::string name;
    Record record;
    float lift = 0.0f; ///< Metres above the ground at which it is best placed.

    std::vector<std::pair<std::string, Record>> children;

    /// By group.
    static const std::vector<ObjectPreset>& all();
    /// `name` must be that of one of all().
    static const ObjectPreset& named(std::string_view name);
    static ObjectPreset forModel(const std::string& modelPath);

    /// A new object with a name of its own. It is a root, but for an element that is added while a menu, or what is in
    /// one, is `selected`. Any other element is put clear of those that have its anchor.
    AddObjects instantiate(const Scene& scene, glm::vec3 position, ObjectId selected = {}) const;
    /// The same, but a title menu gets the title of the document's project.
    AddObjects instantiate(const Document& document, glm::vec3 position, ObjectId selected = {}) const;
};

} // namespace kiln
