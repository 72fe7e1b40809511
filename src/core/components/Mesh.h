#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class Primitive { Cube, Sphere, Plane, Cylinder, Cone, Capsule };

struct Mesh {
    Primitive primitive = Primitive::Cube;
    Name model;
    Name material;
    bool visible = true;
    Name part;

    static void describe(TypeBuilder<Mesh>& type)
    {
        type.name("Mesh").doc("Draws a built-in shape or a model file.");
        type.choice("primitive", &Mesh::primitive, {"cube", "sphere", "plane", "cylinder", "cone", "capsule"})
            .alwaysWritten()
            .when("model", {""})
            .doc("A shape 1 m across, drawn when there is no model. The capsule is 2 m tall.");
        type.field("model", &Mesh::model)
            .asset(AssetKind::Model)
            .doc("A glTF, FBX, OBJ, PLY, STL, Collada or Blender file.");
        type.field("part", &Mesh::part).doc("Draws only the model's node of this name, at the object's own origin.");
        type.field("material", &Mesh::material).asset(AssetKind::Material).doc("Replaces the model's own materials.");
        type.field("visible", &Mesh::visible).doc("Whether the mesh is drawn.");
    }
};

} // namespace kiln
