#pragma once

#include "core/base/Result.h"
#include "render/gl/PatchState.h"
#include "render/topology/MeshCuts.h"
#include "render/topology/PrimitiveKind.h"

#include <optional>

namespace kiln {

class Diagnostics;
class GpuMesh;
struct Look;
struct SurfaceProgram;

/// The primitives as which a mesh is handed to a program.
class MeshFeed {
public:
    /// Points, lines or triangles, as the material's `draw_as` has it.
    MeshFeed(const GpuMesh& mesh, const Look& look);

    /// With the patches or the neighbours that the look's own stages take. Fails, saying what to change, where
    /// OpenGL would draw nothing and say nothing.
    static Result<MeshFeed> forStages(const GpuMesh& mesh, const Look& look, const SurfaceProgram& program,
                                      Diagnostics& diagnostics);

    /// Draws `count` DrawInstances from the buffer that is bound to GL_ARRAY_BUFFER.
    void draw(Cut cut, std::size_t firstInstance, std::size_t count) const;

    /// As a draw call takes it.
    GLenum mode() const;
    bool hasFaces() const { return plainKind(m_kind) == PrimitiveKind::Triangles; }

private:
    const GpuMesh* m_mesh;
    PrimitiveKind m_kind;
    std::optional<PatchState> m_patches;
};

} // namespace kiln
