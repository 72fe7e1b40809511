#pragma once

#include "physics/navigation/TiledMesh.h"

#include <optional>

class dtNavMeshQuery; // NOLINT(readability-identifier-naming)

namespace kiln::navigation {

struct Path {
    /// On the ground, from below the start. Empty if there is no ground to start from.
    std::vector<glm::vec3> corners;
    /// Otherwise it ends as near to the goal as the search came.
    bool arrives = false;

    float length() const;
};

/// Finds paths over a TiledMesh, and has it build the tiles that each search turns out to need.
class Pathfinder {
public:
    Pathfinder(const NavMesh& settings, TriangleSource source);
    ~Pathfinder();

    TiledMesh& mesh() { return m_mesh; }
    const TiledMesh& mesh() const { return m_mesh; }

    Path find(glm::vec3 from, glm::vec3 to);

    /// The share of the straight walk between two points that stays on the mesh, from 0 to 1.
    float clearShare(glm::vec3 from, glm::vec3 to);

    /// The point of the mesh that something at `point` stands on, or next to.
    std::optional<glm::vec3> groundAt(glm::vec3 point);

private:
    /// A point on a polygon, in Detour's space.
    struct Spot {
        unsigned polygon = 0;
        glm::vec3 point{0.0f};

        explicit operator bool() const { return polygon != 0; }
    };

    void makeRoom();
    Spot locate(glm::vec3 point, float across, float depth);
    Spot locateNear(glm::vec3 point);
    Spot locateAround(glm::vec3 point);
    /// The ground that is nearest to `to` along the line from `from`.
    Spot locateTowards(glm::vec3 from, glm::vec3 to);

    /// The polygons from `start` to `end`, or towards it.
    std::vector<unsigned> search(const Spot& start, const Spot& end);
    /// The missing tiles that the last search led up to, and through which a path could be within `longest`.
    /// The most promising come first.
    std::vector<Tile> frontier(glm::vec2 from, glm::vec2 to, float longest) const;
    std::vector<glm::vec3> cornersOf(std::span<const unsigned> polygons, const Spot& start, const Spot& end) const;
    bool isStraightWalk(const Spot& from, const Spot& to) const;

    TiledMesh m_mesh;
    std::unique_ptr<dtNavMeshQuery> m_query;
};

} // namespace kiln::navigation
