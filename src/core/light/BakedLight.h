#pragma once

#include "core/base/Result.h"
#include "core/light/SharedExponent.h"

#include <string_view>
#include <vector>

namespace kiln {

struct MeshData;

/// How one mesh, at one size, is cut up and laid flat in a rectangle of texels. Its copies share this.
struct LightmapLayout {
    std::uint64_t shape = 0; ///< The shapeOf() the mesh.
    glm::ivec2 size{0};
    std::vector<std::uint32_t> sources; ///< For each vertex, the mesh's own that it is a copy of.
    std::vector<glm::vec2> uvs;         ///< In texels.
    std::vector<std::uint32_t> indices; ///< The mesh's triangles, in their order.

    bool fits(const MeshData& mesh) const;
    /// The mesh with these vertices, and lightmap UVs. It must fit.
    MeshData applyTo(const MeshData& mesh) const;
};

/// The light at the points of a grid around the static objects, for all that has no lightmap.
struct ProbeGrid {
    glm::vec3 origin{0.0f}; ///< The first point.
    glm::vec3 spacing{1.0f};
    glm::ivec3 counts{0};
    /// Red for all points, with X counting fastest, then green, then blue. A white matte surface with the normal n
    /// has about dot(value, vec4(n, 1)).
    std::vector<glm::vec4> values;
    glm::mat3x4 beyond{0.0f}; ///< The three values far outside the grid.
};

/// The content of a .lightmap file.
struct BakedLight {
    /// Where one drawn part of a static object has its texels.
    struct Place {
        std::string object;
        std::uint32_t part = 0;
        std::uint32_t layout = 0;
        glm::ivec2 origin{0};
    };

    std::uint64_t fingerprint = 0; ///< That of the BakeInput.
    glm::ivec2 size{0};
    std::vector<PackedLight> texels; ///< The colour of a white matte surface.
    std::vector<LightmapLayout> layouts;
    std::vector<Place> places;
    ProbeGrid probes;

    std::string toBytes() const;
    /// The error has no location.
    static Result<BakedLight> fromBytes(std::string_view bytes);
};

} // namespace kiln
