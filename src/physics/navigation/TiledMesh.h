#pragma once

#include "physics/navigation/TileBuilder.h"

#include <functional>
#include <map>
#include <vector>

class dtNavMesh; // NOLINT(readability-identifier-naming)

namespace kiln {
struct DrawLine;
}

namespace kiln::navigation {

/// Adds at least the solid triangles that touch `area`.
using TriangleSource = std::function<void(const Bounds& area, std::vector<Triangle>& solid)>;

/// A navigation mesh of which only the tiles that are asked for exist, so that its cost follows where walkers go and
/// not how large the level is.
class TiledMesh {
public:
    static constexpr int mostTiles = 4096; ///< With TileBuilder::mostPolygons, all that Detour's references hold.

    TiledMesh(const NavMesh& settings, TriangleSource source);
    ~TiledMesh();

    const NavMesh& settings() const { return m_settings; }
    const dtNavMesh& detour() const { return *m_mesh; }

    float tileSize() const { return m_builder.tileSize(); }
    Tile tileAt(glm::vec2 point) const;
    glm::vec2 centerOf(Tile tile) const { return (glm::vec2(tile.x, tile.y) + 0.5f) * tileSize(); }

    bool has(Tile tile) const { return m_tiles.contains(tile); }
    /// Counts those with nothing to walk on, too.
    int tileCount() const { return static_cast<int>(m_tiles.size()); }

    /// These pass over the tiles that are there already.
    void build(Tile tile);
    void build(const Bounds& area);

    /// Drops the tiles that a change of the triangles within `area` may affect.
    void forget(const Bounds& area);
    void forgetAll();

    /// The edges of the polygons that are there.
    void draw(std::vector<DrawLine>& lines) const;

private:
    NavMesh m_settings;
    TriangleSource m_source;
    TileBuilder m_builder;
    std::unique_ptr<dtNavMesh> m_mesh;
    std::map<Tile, unsigned> m_tiles; ///< Detour's reference to each, or 0 if it is empty.
};

} // namespace kiln::navigation
