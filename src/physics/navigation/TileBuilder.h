#pragma once

#include "core/base/Bounds.h"
#include "physics/navigation/NavMesh.h"

#include <array>
#include <memory>
#include <span>

namespace kiln::navigation {

/// In the world, anticlockwise from outside.
using Triangle = std::array<glm::vec3, 3>;

/// A square of the ground plan, counted from the origin along the world's X and Y.
struct Tile {
    int x = 0;
    int y = 0;

    auto operator<=>(const Tile&) const = default;
};

/// Turns the solid triangles over one tile into the polygons that can be walked on, with Recast.
class TileBuilder {
public:
    static constexpr int mostPolygons = 1024;

    /// What dtNavMesh::addTile() takes. Null if nothing there can be walked on.
    struct Data {
        struct Free {
            void operator()(unsigned char* memory) const;
        };

        std::unique_ptr<unsigned char, Free> bytes;
        int size = 0;
    };

    explicit TileBuilder(const NavMesh& settings);

    /// In metres.
    float tileSize() const;
    /// How far beyond a tile a triangle can matter to it.
    float margin() const;
    /// The tile and its margin, at every height.
    Bounds surroundings(Tile tile) const;

    /// `solid` has at least the triangles that touch the tile's surroundings.
    Data build(Tile tile, std::span<const Triangle> solid) const;

private:
    bool isWalkable(const Triangle& triangle) const;
    /// `area`, cut down to the heights at which there is something to walk on. Empty if there is nothing.
    Bounds groundWithin(Bounds area, std::span<const Triangle> solid) const;

    NavMesh m_settings;
    int m_radius; ///< In cells.
    int m_border; ///< In cells.
};

} // namespace kiln::navigation
