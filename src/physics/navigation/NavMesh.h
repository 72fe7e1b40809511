#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct NavMesh {
    float radius = 0.5f;
    float height = 2.0f;
    float slope = 45.0f;
    float step = 0.35f;
    float cell = 0.125f;
    float detour = 60.0f;
    bool shared = true;

    bool operator==(const NavMesh&) const = default;

    static void describe(TypeBuilder<NavMesh>& type)
    {
        type.name("NavMesh").doc("The size and skill of a walker, which decide where its paths can go.");
        type.field("radius", &NavMesh::radius).min(0).max(50).unit("m").doc("How far paths keep from walls and drops.");
        type.field("height", &NavMesh::height).min(0.1).max(100).unit("m").doc("The headroom that they need.");
        type.field("slope", &NavMesh::slope).range(0, 85).unit("deg").doc("The steepest ground that they take.");
        type.field("step", &NavMesh::step).min(0).max(50).unit("m").doc("The highest step that they take.");
        type.field("cell", &NavMesh::cell)
            .min(0.01)
            .max(10)
            .unit("m")
            .doc("The ground is sampled this finely. A smaller cell finds narrower gaps, and takes longer.");
        type.field("detour", &NavMesh::detour)
            .min(0)
            .unit("m")
            .doc("A way round is not looked for at places that lengthen the straight line by more than this.");
        type.field("shared", &NavMesh::shared)
            .doc("The first that is shared also holds for all objects that have none.");
    }
};

} // namespace kiln
