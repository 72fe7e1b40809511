#pragma once

#include "render/shader/Features.h"

#include <glm/glm.hpp>

#include <span>

// How an item's transform and Deformation are laid out for shaders/vertex.glsl. A pose is a header (joints, morph
// targets in use, vertices), the rows of each joint, and then a texel (target, weight) for each target in use.
// That of an item with a lightmap, which is never deformed, is one texel with its origin there.

namespace kiln {

struct DrawItem;

constexpr std::uint32_t transformTexels = 3;

inline void writeTransform(const glm::mat4& matrix, std::span<glm::vec4> texels)
{
    for (int row = 0; row < 3; ++row)
        texels[row] = {matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]};
}

/// The kinds of deformation that an item has values for.
Features poseFeatures(const DrawItem& item);

/// 0 for a rigid item with no lightmap.
std::uint32_t poseTexels(const DrawItem& item);
void writePose(const DrawItem& item, std::span<glm::vec4> texels);

/// About how much the item and its joints enlarge its mesh, where they do so most.
float largestScale(const DrawItem& item);

/// Whether the item's front faces wind clockwise in the world.
bool isMirrored(const DrawItem& item);

} // namespace kiln
