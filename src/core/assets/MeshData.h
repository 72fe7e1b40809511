#pragma once

#include "core/base/Bounds.h"

#include <glm/gtc/type_precision.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace kiln {

enum class Topology { Triangles, Lines, Points };

/// Offsets from the base shape, one for each vertex.
struct MorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals; ///< May be empty.
};

/// Triangles between a mesh's vertices that can be drawn in place of its own, in the order that suits a GPU.
struct MeshLevel {
    std::vector<std::uint32_t> indices;
    float error = 0.0f; ///< How far it strays from the mesh, in the mesh's units.
};

/// Geometry that is drawn with one material. Each vertex array is empty or as long as `positions`.
/// Front faces wind anticlockwise.
struct MeshData {
    Topology topology = Topology::Triangles;
    std::vector<std::uint32_t> indices; ///< Always there, and all in range.
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals; ///< Without them, triangles are shaded flat, however they are deformed.
    /// As in glTF: the bitangent is cross(normal, xyz) * w, and points up the image.
    /// Without them, the renderer derives them from the normal texture's coordinates.
    std::vector<glm::vec4> tangents;
    std::array<std::vector<glm::vec2>, 2> uvs; ///< (0, 0) is an image's top left corner.
    std::vector<glm::vec4> colors;             ///< Linear; they multiply the base colour.
    /// Up to two sets of four influences. The weights of a vertex add up to 1, and joints index a Skin.
    std::array<std::vector<glm::u16vec4>, 2> joints;
    std::array<std::vector<glm::vec4>, 2> weights;
    std::vector<MorphTarget> morphTargets;
    Bounds bounds;                      ///< Of `positions`.
    std::vector<glm::vec2> lightmapUvs; ///< In texels from DrawItem::lightmapOrigin. Only a bake gives them.
    /// None, or first one with every triangle and then ever coarser ones. `indices` and the vertices keep the file's
    /// order, on which blending, custom stages and saved lightmaps depend.
    std::vector<MeshLevel> levels;

    static constexpr std::size_t mostLevels = 12;

    bool isSkinned() const { return !joints[0].empty(); }
};

} // namespace kiln
