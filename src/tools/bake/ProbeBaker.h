#pragma once

#include "core/light/BakedLight.h"

namespace kiln {
struct BakeInput;
}

namespace kiln::bake {

class PathTracer;
class RayScene;

/// Fills the ProbeGrid of a bake.
class ProbeBaker {
public:
    /// The input must outlive it.
    explicit ProbeBaker(const BakeInput& input);

    std::size_t count() const { return m_probes.size(); }
    int pathsForEach() const;

    /// Threads may trace different probes at once.
    void trace(std::size_t probe, const PathTracer& tracer);
    /// Those inside solids take the light of their neighbours.
    ProbeGrid finish(const RayScene& scene) &&;

private:
    struct Probe {
        glm::mat3x4 light{0.0f}; ///< A value of the grid for each channel.
        bool isBuried = false;
    };

    glm::ivec3 cellOf(std::size_t probe) const;
    glm::vec3 positionOf(glm::ivec3 cell) const;
    /// As a ProbeGrid holds them. What blocks an edge of the cell is a wall if there is no way round by the others.
    glm::vec3 wallsIn(glm::ivec3 cell, const RayScene& scene) const;
    /// Nothing if they are all buried.
    std::optional<glm::mat3x4> meanAround(glm::ivec3 cell) const;

    const BakeInput* m_input;
    ProbeGrid m_grid;
    std::vector<Probe> m_probes;
};

} // namespace kiln::bake
