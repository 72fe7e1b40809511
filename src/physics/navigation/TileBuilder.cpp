#include "physics/navigation/TileBuilder.h"

#include "physics/navigation/DetourSpace.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>

namespace kiln::navigation {
namespace {

constexpr int cellsPerTile = 64;
/// A wider walker gets larger cells, or the border would cost far more than the tile.
constexpr float mostCellsPerRadius = 16.0f;
/// Recast counts heights in 13 bits, and headroom in 8.
constexpr float mostLayers = 8000.0f;
constexpr float mostLayersPerWalker = 200.0f;
constexpr float highestGround = 1e6f;

// In cells.
constexpr float edgeTolerance = 1.1f;
constexpr float heightSampleSpacing = 6.0f;
constexpr int smallestIsland = 4;
constexpr int smallestSeparateRegion = 400;

template <class T> using RecastPointer = std::unique_ptr<T, void (*)(T*)>;

/// The voxels of one tile, in Detour's space, and the walker's measures in them.
struct Grid {
    glm::vec3 min{0.0f};
    glm::vec3 max{0.0f};
    int side = 0;
    float cell = 0.0f;
    float layer = 0.0f;
    int height = 0;
    int climb = 0;
};

TileBuilder::Data pack(Tile tile, const Grid& grid, const NavMesh& settings, rcPolyMesh& mesh,
                       const rcPolyMeshDetail& detail)
{
    std::fill_n(mesh.flags, mesh.npolys, 1); // A query passes over polygons that have no flag.
    dtNavMeshCreateParams params{};
    params.verts = mesh.verts;
    params.vertCount = mesh.nverts;
    params.polys = mesh.polys;
    params.polyFlags = mesh.flags;
    params.polyAreas = mesh.areas;
    params.polyCount = mesh.npolys;
    params.nvp = mesh.nvp;
    params.detailMeshes = detail.meshes;
    params.detailVerts = detail.verts;
    params.detailVertsCount = detail.nverts;
    params.detailTris = detail.tris;
    params.detailTriCount = detail.ntris;
    params.tileX = tile.y;
    params.tileY = tile.x;
    rcVcopy(params.bmin, mesh.bmin);
    rcVcopy(params.bmax, mesh.bmax);
    params.walkableHeight = settings.height;
    params.walkableRadius = settings.radius;
    params.walkableClimb = static_cast<float>(grid.climb + 1) * grid.layer; // Tiles round heights differently.
    params.cs = grid.cell;
    params.ch = grid.layer;

    unsigned char* bytes = nullptr;
    TileBuilder::Data data;
    if (dtCreateNavMeshData(&params, &bytes, &data.size))
        data.bytes.reset(bytes);
    return data;
}

} // namespace

void TileBuilder::Data::Free::operator()(unsigned char* memory) const
{
    dtFree(memory);
}

TileBuilder::TileBuilder(const NavMesh& settings) : m_settings(settings)
{
    m_settings.cell = std::max(settings.cell, settings.radius / mostCellsPerRadius);
    m_radius = static_cast<int>(std::ceil(m_settings.radius / m_settings.cell));
    m_border = m_radius + 3;
}

float TileBuilder::tileSize() const
{
    return cellsPerTile * m_settings.cell;
}

float TileBuilder::margin() const
{
    return static_cast<float>(m_border) * m_settings.cell;
}

Bounds TileBuilder::surroundings(Tile tile) const
{
    const glm::vec2 corner = glm::vec2(tile.x, tile.y) * tileSize();
    return {{corner - margin(), -highestGround}, {corner + tileSize() + margin(), highestGround}};
}

bool TileBuilder::isWalkable(const Triangle& triangle) const
{
    const glm::vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    return normal.z > glm::length(normal) * (std::cos(glm::radians(m_settings.slope)) - 1e-4f);
}

Bounds TileBuilder::groundWithin(Bounds area, std::span<const Triangle> solid) const
{
    const glm::vec2 middle = area.center();
    const glm::vec2 half = area.halfSize();
    Bounds ground;
    for (const Triangle& triangle : solid) {
        if (!isWalkable(triangle))
            continue;
        // A large slope rises far more than it does over this tile.
        const glm::vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const glm::vec2 gradient = -glm::vec2(normal) / normal.z;
        const float level = triangle[0].z + glm::dot(gradient, middle - glm::vec2(triangle[0]));
        const float rise = glm::dot(glm::abs(gradient), half);
        const auto [low, high] = std::minmax({triangle[0].z, triangle[1].z, triangle[2].z});
        ground.add({glm::vec2(area.min), std::clamp(level - rise, low, high)});
        ground.add({glm::vec2(area.max), std::clamp(level + rise, low, high)});
    }
    return ground;
}

TileBuilder::Data TileBuilder::build(Tile tile, std::span<const Triangle> solid) const
{
    Bounds ground = groundWithin(surroundings(tile), solid);
    if (ground.empty())
        return {};
    ground.max.z += 2 * m_settings.height;

    const float cell = m_settings.cell;
    const float layer =
        std::max({cell / 4, m_settings.height / mostLayersPerWalker, (ground.max.z - ground.min.z) / mostLayers});
    ground.min.z = (std::floor(ground.min.z / layer) - 1.5f) * layer; // Level floors are then in mid-layer.
    // A slope is a stair of cells, which has to be climbable however low the step is.
    const float climb = std::max(m_settings.step + layer / 2, cell * std::tan(glm::radians(m_settings.slope)) * 2);
    const Grid grid{toDetour(ground.min),
                    toDetour(ground.max),
                    cellsPerTile + 2 * m_border,
                    cell,
                    layer,
                    std::max(3, static_cast<int>(std::ceil(m_settings.height / layer))),
                    static_cast<int>(climb / layer)};

    rcContext context(false);
    rcHeightfield voxels;
    if (!rcCreateHeightfield(&context, voxels, grid.side, grid.side, &grid.min.x, &grid.max.x, cell, layer))
        return {};
    for (const Triangle& triangle : solid) {
        const Triangle turned{toDetour(triangle[0]), toDetour(triangle[1]), toDetour(triangle[2])};
        if (!rcRasterizeTriangle(&context, &turned[0].x, &turned[1].x, &turned[2].x,
                                 isWalkable(triangle) ? RC_WALKABLE_AREA : RC_NULL_AREA, voxels, grid.climb))
            return {};
    }
    rcFilterLowHangingWalkableObstacles(&context, grid.climb, voxels);
    rcFilterLedgeSpans(&context, grid.height, grid.climb, voxels);
    rcFilterWalkableLowHeightSpans(&context, grid.height, voxels);

    const RecastPointer<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const RecastPointer<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const RecastPointer<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const RecastPointer<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    const bool built = rcBuildCompactHeightfield(&context, grid.height, grid.climb, voxels, *open)
                       && rcErodeWalkableArea(&context, m_radius, *open) && rcBuildDistanceField(&context, *open)
                       && rcBuildRegions(&context, *open, m_border, smallestIsland, smallestSeparateRegion)
                       && rcBuildContours(&context, *open, edgeTolerance, 0, *contours) && contours->nconts > 0
                       && rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh)
                       && rcBuildPolyMeshDetail(&context, *mesh, *open, heightSampleSpacing * cell, 2 * layer, *detail);
    return built && mesh->npolys <= mostPolygons ? pack(tile, grid, m_settings, *mesh, *detail) : Data();
}

} // namespace kiln::navigation
