#pragma once

#include "core/assets/MeshData.h"

#include <memory>
#include <span>

// Steps that every reader takes to fill a MeshData.

namespace kiln {

/// The strongest joints of one vertex.
struct Influences {
    static constexpr std::size_t capacity = 8;

    std::array<std::uint16_t, capacity> joints{};
    std::array<float, capacity> weights{}; ///< Falling; 0 where there is no joint.

    /// Ignores a weight that is not positive, and drops the weakest joint if there is no room.
    void add(std::size_t joint, float weight);
    bool empty() const { return weights[0] == 0.0f; }
};

/// Fills in joints and normalised weights. A vertex with no influence follows `fallbackJoint`.
void setInfluences(MeshData& mesh, std::span<const Influences> vertices, std::size_t fallbackJoint);

enum class Welding { Keep, MergeEqualVertices };

/// Checks the indices and the lengths of the arrays, drops unused vertices, mends unusable normals, tangents and
/// texture coordinates, and sets the bounds. Gives null if there is nothing to draw.
std::shared_ptr<const MeshData> finishMesh(MeshData mesh, Welding welding);

} // namespace kiln
