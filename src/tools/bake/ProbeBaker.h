#pragma once

#include "core/light/BakedLight.h"

namespace kiln {
struct BakeInput;
}

namespace kiln::bake {

class PathTracer;
class RayScene;

/// Makes the ProbeGrid of a bake. Light is traced at the points of a coarse grid, and spread over a finer one only
/// where nothing is in its way. So shaders can simply smooth that, and walls still keep light out.
class ProbeBaker {
public:
    /// The input must outlive it.
    explicit ProbeBaker(const BakeInput& input);

    std::size_t count() const { return m_traced.probes.size(); }
    int pathsForEach() const;

    /// Threads may trace different probes at once.
    void trace(std::size_t probe, const PathTracer& tracer);
    ProbeGrid finish(const PathTracer& tracer, const RayScene& scene) const;

private:
    /// A ProbeGrid's value for each channel; nothing inside a solid.
    using Probe = std::optional<glm::mat3x4>;

    struct Lattice {
        glm::vec3 origin{0.0f};
        glm::vec3 spacing{1.0f};
        glm::ivec3 counts{0};
        std::vector<Probe> probes;

        glm::ivec3 cellOf(std::size_t index) const;
        glm::vec3 positionOf(glm::ivec3 cell) const { return origin + spacing * glm::vec3(cell); }
        /// Nothing outside it, too.
        Probe at(glm::ivec3 cell) const;
    };

    Probe lightAt(glm::vec3 position, std::uint64_t seed, const PathTracer& tracer, bool hasLamps) const;
    /// The blend of the traced probes around a point that it can see.
    Probe blendAt(glm::vec3 position, const RayScene& scene) const;
    /// Smoothing blends the points on both sides of a wall, so the brighter takes the darker one's light.
    static void sealWalls(Lattice& fine, const RayScene& scene);
    static void fillSolids(Lattice& fine);

    const BakeInput* m_input;
    Lattice m_traced;
};

} // namespace kiln::bake
