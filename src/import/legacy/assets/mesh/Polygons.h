#pragma once

#include "core/reflect/Value.h"
#include "import/legacy/blend/Struct.h"

#include <map>
#include <span>

namespace kiln::legacy::assets {

/// A vertex's share in one of its object's vertex groups.
struct Weight {
    int group = 0;
    float amount = 0.0f;
};

/// What a face of a mesh with a UV map says about its own drawing.
struct FaceLook {
    Struct image;
    bool hasFlags = false; ///< From 2.60 on, materials have them instead.
    int flags = 0;
    int blending = 0;

    auto operator<=>(const FaceLook&) const = default;
};

struct Face {
    std::uint32_t first = 0; ///< Its corners are in a row, and there are at least three.
    std::uint32_t count = 0;
    int slot = 0;
    bool isSmooth = false;
    FaceLook look;

    std::uint32_t end() const { return first + count; }
    std::uint32_t after(std::uint32_t corner) const { return corner + 1 == end() ? first : corner + 1; }
    std::uint32_t before(std::uint32_t corner) const { return (corner == first ? end() : corner) - 1; }
};

/// Two vertices, the lower first.
using Edge = std::pair<std::uint32_t, std::uint32_t>;

inline Edge edgeBetween(std::uint32_t a, std::uint32_t b)
{
    return {std::min(a, b), std::max(a, b)};
}

struct EdgeMark {
    float crease = 0.0f;  ///< From 0 to 1.
    bool isSharp = false; ///< As the author marked it, which alone changes nothing.
    bool isSplit = false; ///< Smooth shading stops here.
};

using Points = std::vector<glm::vec3>;

/// A mesh as modifiers work on it, in Blender's axes. Every index in it is valid.
struct Polygons {
    // By vertex.
    std::vector<Points> shapes{1}; ///< The basis, and then the mesh with each shape key at 1.
    std::vector<std::vector<Weight>> weights;

    std::vector<Face> faces;
    std::map<Edge, EdgeMark> marks; ///< Of those edges that have any.

    // By corner.
    std::vector<std::uint32_t> corners; ///< Their vertices.
    std::vector<Points> layers; ///< A layer for each UV map, the active one first, and then any of linear colours.
    StringList uvNames;

    const Points& positions() const { return shapes.front(); }
    bool hasColors() const { return layers.size() > uvNames.size(); }
    Edge edgeAfter(const Face& face, std::uint32_t corner) const
    {
        return edgeBetween(corners[corner], corners[face.after(corner)]);
    }
    /// A measure of the memory that it takes.
    std::uint64_t cost() const { return std::max(corners.size(), positions().size()) * (shapes.size() + 1); }
};

} // namespace kiln::legacy::assets
