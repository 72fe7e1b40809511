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
    bool shadows = true;
    bool simplify = true;
    bool isStatic = false;
    float lightmapDetail = 1.0f;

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
        type.field("shadows", &Mesh::shadows).doc("Whether it casts them.");
        type.field("simplify", &Mesh::simplify)
            .doc("Draws a model with fewer triangles where it is too small on screen for that to show.");
        type.field("static", &Mesh::isStatic).doc("Says that it stays where it is, so that its light can be baked.");
        type.field("lightmap_detail", &Mesh::lightmapDetail)
            .range(0.01, 64)
            .slider(0.1, 4)
            .doc("Multiplies the Lightmap's `density` for a static mesh.");
    }
};

} // namespace kiln
