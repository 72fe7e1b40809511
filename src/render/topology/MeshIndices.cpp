#include "render/topology/MeshIndices.h"

#include "core/assets/Weld.h"

#include <algorithm>
#include <cassert>
#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace kiln {
namespace {

using Indices = std::vector<std::uint32_t>;

/// One side of a triangle, in the direction of its winding.
struct HalfEdge {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t opposite;
};

/// The side that begins at `mesh.indices[index]`.
HalfEdge halfEdgeAt(const MeshData& mesh, std::size_t index)
{
    const std::uint32_t* corners = &mesh.indices[index - index % 3];
    return {corners[index % 3], corners[(index + 1) % 3], corners[(index + 2) % 3]};
}

std::size_t halfEdgeCount(const MeshData& mesh)
{
    return mesh.indices.size() / 3 * 3;
}

/// Finds the triangle across an edge, also where the two share only the places of their vertices.
class Neighbours {
public:
    explicit Neighbours(const MeshData& mesh) : m_welded(weldByPosition(mesh))
    {
        m_opposites.reserve(mesh.indices.size());
        for (std::size_t index = 0; index < halfEdgeCount(mesh); ++index) {
            if (const HalfEdge edge = halfEdgeAt(mesh, index); !isCollapsed(edge))
                m_opposites.try_emplace(keyOf(edge.from, edge.to), edge.opposite);
        }
    }

    /// The neighbour's far vertex. At an open edge, the triangle's own, as if it were folded back on itself.
    std::uint32_t across(const HalfEdge& edge) const
    {
        const auto found = m_opposites.find(keyOf(edge.to, edge.from));
        return found == m_opposites.end() ? edge.opposite : found->second;
    }

    /// Whether two corners of its triangle are in one place, as at the pole of a sphere.
    bool isCollapsed(const HalfEdge& edge) const
    {
        const std::uint32_t from = m_welded[edge.from];
        const std::uint32_t to = m_welded[edge.to];
        return from == to || m_welded[edge.opposite] == from || m_welded[edge.opposite] == to;
    }

    /// Equal for both directions of an edge.
    std::uint64_t undirectedKey(const HalfEdge& edge) const
    {
        return std::min(keyOf(edge.from, edge.to), keyOf(edge.to, edge.from));
    }

private:
    std::uint64_t keyOf(std::uint32_t from, std::uint32_t to) const
    {
        return std::uint64_t{m_welded[from]} << 32U | m_welded[to];
    }

    Indices m_welded;
    std::unordered_map<std::uint64_t, std::uint32_t> m_opposites;
};

Indices eachVertexOnce(const MeshData& mesh)
{
    const Indices welded = weldByPositionAndNormal(mesh);
    std::vector<bool> seen(welded.size());
    Indices points;
    for (const std::uint32_t vertex : mesh.indices) {
        if (!seen[welded[vertex]])
            points.push_back(vertex);
        seen[welded[vertex]] = true;
    }
    return points;
}

Indices eachEdgeOnce(const MeshData& mesh, bool withAdjacency)
{
    const Neighbours neighbours(mesh);
    std::unordered_set<std::uint64_t> seen;
    Indices lines;
    for (std::size_t index = 0; index < halfEdgeCount(mesh); ++index) {
        const HalfEdge edge = halfEdgeAt(mesh, index);
        if (neighbours.isCollapsed(edge) || !seen.insert(neighbours.undirectedKey(edge)).second)
            continue;
        if (withAdjacency)
            lines.insert(lines.end(), {edge.opposite, edge.from, edge.to, neighbours.across(edge)});
        else
            lines.insert(lines.end(), {edge.from, edge.to});
    }
    return lines;
}

Indices trianglesWithAdjacency(const MeshData& mesh)
{
    const Neighbours neighbours(mesh);
    Indices triangles;
    for (std::size_t index = 0; index < halfEdgeCount(mesh); ++index) {
        const HalfEdge edge = halfEdgeAt(mesh, index);
        triangles.insert(triangles.end(), {edge.from, neighbours.across(edge)});
    }
    return triangles;
}

Indices linesWithAdjacency(const MeshData& mesh)
{
    const Indices welded = weldByPosition(mesh);
    const std::size_t count = mesh.indices.size() / 2 * 2;

    // The first two ends that meet at each place. An end is a place in `mesh.indices`, and `end ^ 1` is its line's
    // other.
    std::vector<std::array<std::optional<std::size_t>, 2>> endsAt(welded.size());
    for (std::size_t end = 0; end < count; ++end) {
        auto& [first, second] = endsAt[welded[mesh.indices[end]]];
        if (!second)
            (first ? second : first) = end;
    }
    const auto beyond = [&](std::size_t end) {
        const auto& [first, second] = endsAt[welded[mesh.indices[end]]];
        const std::optional<std::size_t> next = first == end ? second : first;
        return mesh.indices[next ? *next ^ 1U : end];
    };

    Indices lines;
    for (std::size_t end = 0; end < count; end += 2)
        lines.insert(lines.end(), {beyond(end), mesh.indices[end], mesh.indices[end + 1], beyond(end + 1)});
    return lines;
}

bool isLongestSide(const MeshData& mesh, const HalfEdge& edge)
{
    const auto length = [&mesh](std::uint32_t from, std::uint32_t to) {
        return glm::distance(mesh.positions[from], mesh.positions[to]);
    };
    return length(edge.from, edge.to) >= std::max(length(edge.to, edge.opposite), length(edge.opposite, edge.from));
}

/// The quad that was cut into the triangle at `first` and the next one, beginning with the same vertex.
std::optional<std::array<std::uint32_t, 4>> quadAt(const MeshData& mesh, std::size_t first)
{
    if (first + 6 > mesh.indices.size())
        return {};
    for (std::size_t pairing = 0; pairing < 9; ++pairing) {
        const HalfEdge own = halfEdgeAt(mesh, first + pairing / 3);
        const HalfEdge next = halfEdgeAt(mesh, first + 3 + pairing % 3);
        const bool isShared = own.from == next.to && own.to == next.from && own.opposite != next.opposite;
        if (isShared && (isLongestSide(mesh, own) || isLongestSide(mesh, next))) {
            std::array quad{own.from, next.opposite, own.to, own.opposite};
            std::ranges::rotate(quad, std::ranges::find(quad, mesh.indices[first]));
            return quad;
        }
    }
    return {};
}

Indices trianglesAsQuads(const MeshData& mesh)
{
    Indices quads;
    for (std::size_t first = 0; first < halfEdgeCount(mesh);) {
        const std::uint32_t* corners = &mesh.indices[first];
        const auto whole = quadAt(mesh, first);
        const auto quad = whole.value_or(std::array{corners[0], corners[1], corners[2], corners[2]});
        quads.insert(quads.end(), quad.begin(), quad.end());
        first += whole ? 6 : 3;
    }
    return quads;
}

} // namespace

PrimitiveKind primitiveKindOf(Topology topology)
{
    switch (topology) {
    case Topology::Lines: return PrimitiveKind::Lines;
    case Topology::Points: return PrimitiveKind::Points;
    case Topology::Triangles: break;
    }
    return PrimitiveKind::Triangles;
}

std::vector<std::uint32_t> indicesAs(const MeshData& mesh, PrimitiveKind kind)
{
    const PrimitiveKind own = primitiveKindOf(mesh.topology);
    assert(verticesIn(plainKind(kind)) <= verticesIn(own));
    if (kind == own)
        return mesh.indices;
    switch (kind) {
    case PrimitiveKind::Points: return eachVertexOnce(mesh);
    case PrimitiveKind::Lines: return eachEdgeOnce(mesh, false);
    case PrimitiveKind::LinesAdjacency:
        return own == PrimitiveKind::Lines ? linesWithAdjacency(mesh) : eachEdgeOnce(mesh, true);
    case PrimitiveKind::TrianglesAdjacency: return trianglesWithAdjacency(mesh);
    case PrimitiveKind::Quads: return trianglesAsQuads(mesh);
    case PrimitiveKind::Triangles: break;
    }
    return mesh.indices;
}

} // namespace kiln
