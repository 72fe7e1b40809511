#include "physics/navigation/Pathfinder.h"

#include "core/base/Profiler.h"
#include "physics/navigation/DetourSpace.h"

#include <DetourNavMeshQuery.h>
#include <DetourNode.h>

#include <algorithm>
#include <set>

namespace kiln::navigation {
namespace {

// What bounds the time and the memory of one search.
constexpr int mostNodes = 16384;
constexpr int mostPathPolygons = 2048;
constexpr int mostNewTiles = 256;
constexpr float horizonInTiles = 64.0f;

/// Beyond this, in metres, floats are too coarse for cells.
constexpr float farthestPoint = 1e6f;
/// An object's origin is above its feet, so ground below it counts as this much nearer than ground beside or above.
constexpr float weightOfDepth = 0.2f;

bool isInRange(glm::vec3 point)
{
    return glm::all(glm::lessThan(glm::abs(point), glm::vec3(farthestPoint)));
}

const dtQueryFilter* anyPolygon()
{
    static const dtQueryFilter filter;
    return &filter;
}

/// Across one of a polygon's edges that lies on its tile's border. Detour numbers the sides from its +X, in eighths.
Tile tileBeyond(const dtMeshHeader& header, unsigned short neighbour)
{
    constexpr std::array<Tile, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const Tile step = steps[(neighbour & 7U) / 2];
    return {header.y + step.x, header.x + step.y};
}

} // namespace

float Path::length() const
{
    float metres = 0.0f;
    for (std::size_t i = 1; i < corners.size(); ++i)
        metres += glm::distance(corners[i - 1], corners[i]);
    return metres;
}

Pathfinder::Pathfinder(const NavMesh& settings, TriangleSource source)
    : m_mesh(settings, std::move(source))
    , m_query(std::make_unique<dtNavMeshQuery>())
{
    m_query->init(&m_mesh.detour(), mostNodes);
}

Pathfinder::~Pathfinder() = default;

Path Pathfinder::find(glm::vec3 from, glm::vec3 to)
{
    const ProfileZone zone("Find path");
    if (!isInRange(from) || !isInRange(to))
        return {};
    makeRoom();
    Spot start = locateNear(from);
    if (!start)
        start = locateAround(from);
    if (!start)
        return {};

    const float horizon = horizonInTiles * m_mesh.tileSize();
    const float span = glm::distance(from, to);
    const Spot goal = span <= horizon ? locateNear(to) : Spot();
    const Spot end = goal ? goal : locateTowards(from, span <= horizon ? to : glm::mix(from, to, horizon / span));
    if (!end)
        return {{fromDetour(start.point)}};

    // Most paths are nearly straight, and this saves them a round of searching for each tile.
    const glm::vec2 first = fromDetour(start.point);
    const glm::vec2 last = fromDetour(end.point);
    const int tileLimit = m_mesh.tileCount() + mostNewTiles;
    const int strides = static_cast<int>(4 * glm::distance(first, last) / m_mesh.tileSize());
    for (int i = 1; i < strides; ++i)
        m_mesh.build(m_mesh.tileAt(glm::mix(first, last, static_cast<float>(i) / static_cast<float>(strides))));
    if (isStraightWalk(start, end))
        return {{fromDetour(start.point), fromDetour(end.point)}, static_cast<bool>(goal)};

    for (;;) {
        const std::vector<dtPolyRef> polygons = search(start, end);
        const bool connects = !polygons.empty() && polygons.back() == end.polygon;
        Path path{cornersOf(polygons, start, end), connects && goal};
        const float allowed = glm::distance(first, last) + m_mesh.settings().detour;
        std::vector<Tile> missing = frontier(first, last, connects ? std::min(allowed, path.length()) : allowed);
        // The better half, since a way through those may make the rest needless.
        missing.resize(std::min<std::size_t>((missing.size() + 1) / 2, std::max(0, tileLimit - m_mesh.tileCount())));
        if (missing.empty())
            return path;
        for (const Tile tile : missing)
            m_mesh.build(tile);
    }
}

float Pathfinder::clearShare(glm::vec3 from, glm::vec3 to)
{
    makeRoom();
    const Spot start = isInRange(from) && isInRange(to) ? locateNear(from) : Spot();
    if (!start)
        return 0.0f;
    const float strides = std::ceil(4 * glm::distance(from, to) / m_mesh.tileSize());
    for (int i = 1; i <= std::min(static_cast<int>(strides), mostNewTiles / 4); ++i) {
        const glm::vec3 point = glm::mix(from, to, static_cast<float>(i) / strides);
        m_mesh.build(Bounds{point - m_mesh.tileSize() / 4, point + m_mesh.tileSize() / 4});
    }
    const glm::vec3 aim = toDetour(to);
    dtRaycastHit hit{};
    m_query->raycast(start.polygon, &start.point.x, &aim.x, anyPolygon(), 0, &hit);
    return std::min(hit.t, 1.0f);
}

std::optional<glm::vec3> Pathfinder::groundAt(glm::vec3 point)
{
    makeRoom();
    const Spot spot = isInRange(point) ? locateNear(point) : Spot();
    return spot ? std::optional(fromDetour(spot.point)) : std::nullopt;
}

void Pathfinder::makeRoom()
{
    if (m_mesh.tileCount() > TiledMesh::mostTiles - 3 * mostNewTiles)
        m_mesh.forgetAll();
}

Pathfinder::Spot Pathfinder::locate(glm::vec3 point, float across, float depth)
{
    const Bounds area{point - glm::vec3(across, across, depth), point + glm::vec3(across, across, depth / 2)};
    m_mesh.build(area);
    const glm::vec3 middle = toDetour(area.center());
    const glm::vec3 half = toDetour(area.halfSize());
    std::array<dtPolyRef, 512> polygons{};
    int count = 0;
    m_query->queryPolygons(&middle.x, &half.x, anyPolygon(), polygons.data(), &count, polygons.size());

    const glm::vec3 wanted = toDetour(point);
    Spot best;
    float least = std::numeric_limits<float>::max();
    for (const dtPolyRef polygon : std::span(polygons.data(), count)) {
        Spot spot{polygon};
        m_query->closestPointOnPoly(polygon, &wanted.x, &spot.point.x, nullptr);
        glm::vec3 gap = fromDetour(spot.point) - point;
        if (glm::length(glm::vec2(gap)) > across)
            continue;
        gap.z *= gap.z < 0 ? weightOfDepth : 1.0f;
        if (glm::length(gap) < least) {
            least = glm::length(gap);
            best = spot;
        }
    }
    return best;
}

Pathfinder::Spot Pathfinder::locateNear(glm::vec3 point)
{
    const NavMesh& walker = m_mesh.settings();
    return locate(point, 2 * (walker.radius + walker.cell), 2 * walker.height);
}

Pathfinder::Spot Pathfinder::locateAround(glm::vec3 point)
{
    return locate(point, m_mesh.tileSize() / 2, farthestPoint / 100);
}

Pathfinder::Spot Pathfinder::locateTowards(glm::vec3 from, glm::vec3 to)
{
    const int strides = 1 + static_cast<int>(2 * glm::distance(from, to) / m_mesh.tileSize());
    for (int i = strides; i > 0; --i) {
        if (const Spot spot = locateAround(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(strides))))
            return spot;
    }
    return {};
}

std::vector<dtPolyRef> Pathfinder::search(const Spot& start, const Spot& end)
{
    std::vector<dtPolyRef> polygons(mostPathPolygons);
    int count = 0;
    m_query->findPath(start.polygon, end.polygon, &start.point.x, &end.point.x, anyPolygon(), polygons.data(), &count,
                      mostPathPolygons);
    polygons.resize(count);
    return polygons;
}

std::vector<Tile> Pathfinder::frontier(glm::vec2 from, glm::vec2 to, float longest) const
{
    std::set<std::pair<float, Tile>> ranked;
    const dtNodePool& visited = *m_query->getNodePool();
    for (int index = 1; index <= visited.getNodeCount(); ++index) {
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        if (dtStatusFailed(m_mesh.detour().getTileAndPolyByRef(visited.getNodeAtIdx(index)->id, &tile, &polygon)))
            continue;
        for (const unsigned short neighbour : std::span(polygon->neis, polygon->vertCount)) {
            const Tile next = tileBeyond(*tile->header, neighbour);
            if ((neighbour & DT_EXT_LINK) == 0 || m_mesh.has(next))
                continue;
            const auto metresTo = [&](glm::vec2 point) {
                return glm::length(glm::max(glm::abs(point - m_mesh.centerOf(next)) - m_mesh.tileSize() / 2, 0.0f));
            };
            if (const float shortest = metresTo(from) + metresTo(to); shortest < longest)
                ranked.emplace(shortest, next);
        }
    }
    std::vector<Tile> tiles;
    tiles.reserve(ranked.size());
    for (const auto& [shortest, tile] : ranked)
        tiles.push_back(tile);
    return tiles;
}

std::vector<glm::vec3> Pathfinder::cornersOf(std::span<const dtPolyRef> polygons, const Spot& start,
                                             const Spot& end) const
{
    if (polygons.empty())
        return {fromDetour(start.point)};
    glm::vec3 last = end.point;
    m_query->closestPointOnPoly(polygons.back(), &end.point.x, &last.x, nullptr);
    std::vector<glm::vec3> points(polygons.size() + 2);
    std::vector<dtPolyRef> entered(points.size());
    int count = 0;
    m_query->findStraightPath(&start.point.x, &last.x, polygons.data(), static_cast<int>(polygons.size()), &points[0].x,
                              nullptr, entered.data(), &count, static_cast<int>(points.size()));

    // The search measures between the middles of edges, so on open ground it can bend a path at a tile's corner.
    const auto spot = [&](int index) { return Spot{entered[index] ? entered[index] : polygons.back(), points[index]}; };
    std::vector<glm::vec3> corners;
    for (int index = 0, kept = 0; index < count; ++index) {
        if (index == 0 || index + 1 == count || !isStraightWalk(spot(kept), spot(index + 1))) {
            corners.push_back(fromDetour(points[index]));
            kept = index;
        }
    }
    return corners;
}

bool Pathfinder::isStraightWalk(const Spot& from, const Spot& to) const
{
    // Corners lie on the mesh's rim, where a ray may count as hitting it. So it stops just short.
    const float span = glm::distance(from.point, to.point);
    const glm::vec3 aim = glm::mix(to.point, from.point, std::min(1.0f, 0.01f / span));
    std::array<dtPolyRef, 512> crossed{};
    int count = 0;
    float share = 0.0f;
    glm::vec3 normal{0.0f};
    const dtStatus status = m_query->raycast(from.polygon, &from.point.x, &aim.x, anyPolygon(), &share, &normal.x,
                                             crossed.data(), &count, crossed.size());
    if (status != DT_SUCCESS || share < 1.0f || count == 0)
        return false;
    // The ray knows no heights, and may have ended on another storey.
    glm::vec3 reached{0.0f};
    m_query->closestPointOnPoly(crossed[count - 1], &aim.x, &reached.x, nullptr);
    return std::abs(reached.y - to.point.y) < m_mesh.settings().height / 2;
}

} // namespace kiln::navigation
