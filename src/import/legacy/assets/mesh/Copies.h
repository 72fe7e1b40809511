#pragma once

#include "import/legacy/assets/mesh/Polygons.h"

// The modifiers that repeat a mesh.

namespace kiln::legacy::assets {

/// Across one plane.
struct Mirror {
    glm::mat4 reflection{1.0f};
    float mergeDistance = 0.0f; ///< A vertex that is nearer than this to its own image becomes one with it.
    glm::bvec2 flipsUv{false};
    std::vector<int> groups; ///< The vertex group that each becomes in the image. Empty if they stay.

    bool operator==(const Mirror&) const = default;
};

struct Row {
    int count = 1;
    float length = 0.0f; ///< If above 0, there are as many as fit in this instead.
    glm::vec3 offset{0.0f};
    glm::vec3 relativeOffset{0.0f}; ///< In sizes of the mesh.
    glm::mat4 step{1.0f};           ///< Besides those.
    float mergeDistance = 0.0f;

    bool operator==(const Row&) const = default;
};

/// Gives a surface two sides.
struct Shell {
    // How far each lies along the normals.
    float front = 0.0f;
    float back = 0.0f;
    bool hasRim = true;

    bool operator==(const Shell&) const = default;
};

void thicken(Polygons& polygons, const Shell& settings);
void mirror(Polygons& polygons, const Mirror& settings);

/// The first one included.
int copiesIn(const Polygons& polygons, const Row& settings);
void repeat(Polygons& polygons, const Row& settings);

} // namespace kiln::legacy::assets
