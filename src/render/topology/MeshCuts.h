#pragma once

#include "core/assets/MeshData.h"

#include <span>

namespace kiln {

/// Numbers the lists of a mesh's triangles that can be drawn in its place. 0 is its own.
using Cut = std::uint32_t;

/// Those lists. A large mesh has its levels of detail. A small and boxy one has eight facings: for each octant around
/// its middle, the triangles whose fronts can be seen from there. A GPU drops the others for nothing, but a software
/// rasteriser first shades their vertices.
class MeshCuts {
public:
    static constexpr int bits = 4; ///< That hold any Cut.

    /// The mesh must outlive it.
    MeshCuts(const MeshData& mesh, bool wantsFacings);

    Cut count() const { return static_cast<Cut>(1 + m_mesh->levels.size() + m_facings.size()); }
    std::span<const std::uint32_t> indices(Cut cut) const;

    bool hasLevels() const { return !m_mesh->levels.empty(); }
    /// The coarsest level that differs from the mesh by less than `error`, in its units, or else the finest.
    Cut levelWithin(float error) const;

    bool hasFacings() const { return !m_facings.empty(); }
    glm::vec3 middle() const { return m_mesh->bounds.center(); }
    /// For an eye that lies this way from the middle, in the mesh's space.
    static Cut facing(glm::vec3 way)
    {
        return 1 + (way.x < 0.0f ? 1 : 0) + (way.y < 0.0f ? 2 : 0) + (way.z < 0.0f ? 4 : 0);
    }

private:
    const MeshData* m_mesh;
    std::vector<std::vector<std::uint32_t>> m_facings;
};

} // namespace kiln
