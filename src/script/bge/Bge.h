#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// Only the Python package `bge` reads this.
struct Bge {
    enum class Kind { Plain, Armature, NavMesh, World, Part };

    Kind kind = Kind::Plain;
    std::string mesh;
    StringList materials;
    glm::vec4 color{1.0f};
    glm::vec4 tinted{0.0f};
    std::string group;
    bool isMember = false;
    float sensorWidth = 32.0f;
    bool isHemi = false;

    static void describe(TypeBuilder<Bge>& type)
    {
        type.name("Bge").doc(
            "What [old scripts](bge-scripts.md) know of an imported object, and Kiln has no field for.");
        type.choice("kind", &Bge::kind, {"plain", "armature", "navmesh", "world", "part"})
            .doc("Scripts do not see the last two among a scene's objects.");
        type.field("mesh", &Bge::mesh).doc("Its mesh's name.");
        type.field("materials", &Bge::materials).doc("Those of its materials.");
        type.field("color", &Bge::color).asColor().doc("Its `color`.");
        type.field("tinted", &Bge::tinted).doc("The base colour that `color` multiplies; zeros if it changes nothing.");
        type.field("group", &Bge::group).doc("The group that it is an instance of.");
        type.field("member", &Bge::isMember).doc("Whether it is one of the group that an object above it stands for.");
        type.field("sensor_width", &Bge::sensorWidth)
            .min(0.001)
            .unit("mm")
            .doc("Relates a camera's `lens` to its view.");
        type.field("hemi", &Bge::isHemi).doc("Whether its sun was a hemi lamp.");
    }
};

} // namespace kiln
