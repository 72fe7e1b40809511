#pragma once

#include "core/assets/MeshData.h"
#include "core/terrain/Heightmap.h"

#include <memory>
#include <span>

namespace kiln {

/// Cuts a Heightmap into square meshes, each with no more triangles than its distance calls for.
///
/// Along a side that it shares with a coarser chunk, a chunk uses only that one's points, so there are no cracks.
class TerrainChunks {
public:
    /// What it takes of a View to tell how large things look.
    struct Eye {
        glm::vec3 position{0.0f};
        float nearHeight = 0.0f; ///< The picture is this many metres high at the eye,
        float spread = 1.0f;     ///< and so much more for each metre away.

        bool operator==(const Eye&) const = default;
    };

    struct Chunk {
        glm::ivec2 corner{0};
        Bounds bounds; ///< In the map's space, as is the mesh.
        /// By the power of two of a step: how far the ground would be from where it should.
        std::vector<float> errors;
        int step = 1;            ///< Cells from one vertex to the next.
        glm::ivec4 sideSteps{1}; ///< Likewise along the west, east, south and north sides.
        std::shared_ptr<const MeshData> mesh;
    };

    /// Drops the meshes of those chunks whose heights differ.
    void setMap(std::shared_ptr<const Heightmap> map);
    const std::shared_ptr<const Heightmap>& map() const { return m_map; }

    /// Gives every chunk a mesh, and keeps those that are still right. With no eyes, nothing is left out.
    void chooseDetail(const glm::mat4& toWorld, std::span<const Eye> eyes, float detail);

    std::span<const Chunk> all() const { return m_chunks; }

private:
    bool differs(const Chunk& chunk, const Heightmap& old) const;
    void measure(Chunk& chunk) const;
    std::shared_ptr<const MeshData> meshOf(const Chunk& chunk) const;

    std::shared_ptr<const Heightmap> m_map;
    int m_cells = 0; ///< Along the side of one chunk.
    std::vector<Chunk> m_chunks;
    std::vector<int> m_steps; ///< Scratch for chooseDetail().
};

} // namespace kiln
