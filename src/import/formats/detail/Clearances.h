#pragma once

#include "core/assets/Model.h"

#include <map>

namespace kiln {

/// Finds where a model's surfaces lie close over each other, as clothes do over a body. A level of detail that strayed
/// by more than the gap would let the wrong one show, however small the model is on screen.
class Clearances {
public:
    /// The model, at rest. Its meshes must outlive this.
    explicit Clearances(const Model& model);

    /// In the mesh's units: a gap that all but a tenth of its area keeps to any surface that faces the same way,
    /// its own included. It looks no farther than `reach`, and where the model first shows the mesh.
    float of(const MeshData& mesh, float reach);

private:
    struct Placed {
        const MeshData* mesh = nullptr;
        glm::mat4 toModel{1.0f};
        Bounds bounds;
    };

    /// A mesh's triangles, sorted by place, and a box around each run of them.
    struct Runs {
        std::vector<std::uint32_t> indices;
        std::vector<Bounds> boxes;
    };

    /// Reaches by `way` to each side of a point on a triangle.
    struct Probe {
        glm::vec3 point{0.0f};
        glm::vec3 way{0.0f};
        float gap = 1.0f; ///< As a share of `way`.
    };

    static std::vector<Probe> probesOn(const MeshData& mesh, float reach);
    const Runs& runsOf(const MeshData& mesh);
    /// Of a probe in the mesh's space. It passes over what is nearer than `least`.
    float gapTo(const MeshData& mesh, const Probe& probe, float least);

    std::vector<Placed> m_placed;
    std::map<const MeshData*, Runs> m_runs;
};

} // namespace kiln
