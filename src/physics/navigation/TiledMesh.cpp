#include "physics/navigation/TiledMesh.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawLine.h"
#include "physics/navigation/DetourSpace.h"

#include <DetourNavMesh.h>

#include <tuple>

namespace kiln::navigation {
namespace {

constexpr float farthestTile = 1e6f;
constexpr glm::vec3 rimColor{0.1f, 0.85f, 1.0f};
constexpr glm::vec3 seamColor{0.15f, 0.45f, 0.6f};

} // namespace

TiledMesh::TiledMesh(const NavMesh& settings, TriangleSource source)
    : m_settings(settings)
    , m_source(std::move(source))
    , m_builder(settings)
    , m_mesh(std::make_unique<dtNavMesh>())
{
    const dtNavMeshParams params{{}, tileSize(), tileSize(), mostTiles, TileBuilder::mostPolygons};
    m_mesh->init(&params);
}

TiledMesh::~TiledMesh() = default;

Tile TiledMesh::tileAt(glm::vec2 point) const
{
    const glm::ivec2 index(glm::clamp(glm::floor(point / tileSize()), -farthestTile, farthestTile));
    return {index.x, index.y};
}

void TiledMesh::build(Tile tile)
{
    const auto [entry, isNew] = m_tiles.try_emplace(tile, 0);
    if (!isNew)
        return;
    const ProfileZone zone("Build navigation tile");
    std::vector<Triangle> solid;
    m_source(m_builder.surroundings(tile), solid);
    TileBuilder::Data data = m_builder.build(tile, solid);
    if (data.bytes
        && dtStatusSucceed(m_mesh->addTile(data.bytes.get(), data.size, DT_TILE_FREE_DATA, 0, &entry->second)))
        std::ignore = data.bytes.release(); // It is Detour's now.
}

void TiledMesh::build(const Bounds& area)
{
    const Tile first = tileAt(area.min);
    const Tile last = tileAt(area.max);
    for (int x = first.x; x <= last.x; ++x) {
        for (int y = first.y; y <= last.y; ++y)
            build(Tile{x, y});
    }
}

void TiledMesh::forget(const Bounds& area)
{
    if (area.empty())
        return;
    const Tile first = tileAt(area.min - m_builder.margin());
    const Tile last = tileAt(area.max + m_builder.margin());
    for (auto each = m_tiles.lower_bound(first); each != m_tiles.end() && each->first <= last;) {
        if (each->first.y < first.y || each->first.y > last.y) {
            ++each;
            continue;
        }
        if (each->second != 0)
            m_mesh->removeTile(each->second, nullptr, nullptr);
        each = m_tiles.erase(each);
    }
}

void TiledMesh::forgetAll()
{
    const glm::vec3 far(farthestTile * tileSize());
    forget({-far, far});
}

void TiledMesh::draw(std::vector<DrawLine>& lines) const
{
    for (const auto& [place, reference] : m_tiles) {
        const dtMeshTile* tile = m_mesh->getTileByRef(reference);
        if (!tile)
            continue;
        const auto corner = [tile](std::size_t index) { return fromDetour(tile->verts + 3 * index); };
        for (const dtPoly& polygon : std::span(tile->polys, tile->header->polyCount)) {
            for (int edge = 0; edge < polygon.vertCount; ++edge) {
                const glm::vec3 color = polygon.neis[edge] == 0 ? rimColor : seamColor;
                lines.push_back({{corner(polygon.verts[edge]), color},
                                 {corner(polygon.verts[(edge + 1) % polygon.vertCount]), color}});
            }
        }
    }
}

} // namespace kiln::navigation
