#pragma once

#include "core/assets/MeshData.h"

#include <span>

namespace kiln {

/// Measures how far each simpler version of a mesh is from it. The simplifier knows only of positions, and would take
/// the stripes off a flat flag, or the elbow out of a straight arm, at no cost. So this compares a sample of the mesh's
/// vertices with the nearest points of the level, in all that they carry.
class LevelGauge {
public:
    /// The mesh must outlive it.
    explicit LevelGauge(const MeshData& mesh);

    /// A size, in the mesh's units, that nine differences in ten are within, and all are within four times of. A change
    /// of shade counts by its contrast times the distance over which it spreads. `finer` is what the last call
    /// measured, or at first the mesh's own triangles.
    float measure(std::span<const std::uint32_t> finer, std::span<const std::uint32_t> level);

private:
    struct Sample {
        std::uint32_t vertex = 0;
        std::uint32_t anchor = 0; ///< A vertex near it, of the level last measured.
    };

    /// A point of a triangle.
    struct Spot {
        std::array<std::uint32_t, 3> corners{};
        glm::vec3 shares{0.0f};
        float distance = std::numeric_limits<float>::infinity(); ///< From the vertex that it stands for.
    };

    void moveAnchors(std::span<const std::uint32_t> finer, std::span<const std::uint32_t> level);
    void listFans(std::span<const std::uint32_t> level);
    Spot nearestSpot(const Sample& sample, std::span<const std::uint32_t> level) const;
    float difference(std::uint32_t vertex, const Spot& spot) const;
    float weightMissing(std::uint32_t vertex, const Spot& spot) const;

    const MeshData* m_mesh;
    std::array<float, 2> m_lengthPerUv{};
    std::vector<Sample> m_samples;
    std::vector<std::uint32_t> m_fanStarts; ///< By vertex, into m_fans; and then its end.
    std::vector<std::uint32_t> m_fans;      ///< The level's triangles around each vertex.
};

} // namespace kiln
