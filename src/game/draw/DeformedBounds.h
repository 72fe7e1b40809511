#pragma once

#include "core/assets/MeshData.h"

namespace kiln {

struct Deformation;

/// Gives a box around a skinned or morphed mesh in any pose, without going through its vertices again.
class DeformedBounds {
public:
    explicit DeformedBounds(const MeshData& mesh);

    Bounds of(const Deformation& pose) const;

private:
    Bounds m_rest;
    std::vector<Bounds> m_joints;  ///< Around the vertices that each joint moves.
    std::vector<Bounds> m_offsets; ///< Around each morph target's offsets, and zero.
};

} // namespace kiln
