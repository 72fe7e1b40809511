#pragma once

#include "core/assets/MeshData.h"
#include "render/gl/BufferTexture.h"
#include "render/shader/Features.h"
#include "render/store/SharedStore.h"
#include "render/topology/MeshCuts.h"
#include "render/topology/PrimitiveKind.h"

namespace kiln {

/// A mesh's vertices, indices and morph targets on the GPU.
class GpuMesh {
public:
    /// `data` must outlive it.
    GpuMesh(Gl& gl, const MeshData& data, std::uint32_t serial, bool isSoftware);

    /// Sets what shaders read in place of the arrays that a mesh lacks.
    static void setDefaultInputs();

    /// Draws `count` DrawInstances from the buffer that is bound to GL_ARRAY_BUFFER.
    /// The indices for a `kind`, as indicesAs() gives them, are made when it is first drawn. Only its own has cuts.
    void draw(PrimitiveKind kind, GLenum mode, Cut cut, std::size_t firstInstance, std::size_t count) const;

    const MeshCuts& cuts() const { return m_cuts; }

    /// What it offers a shader; deformation counts only for an item that has a pose.
    Features features() const { return m_features; }
    PrimitiveKind primitive() const { return m_primitive; }
    /// Whether no part of it can hide another.
    bool isFlat() const { return m_flat; }
    std::size_t triangles(Cut cut = 0) const
    {
        return m_primitive == PrimitiveKind::Triangles ? m_cuts.indices(cut).size() / 3 : 0;
    }
    std::size_t morphTexels() const { return m_morphs ? m_morphs->size() : 0; }
    /// Orders meshes in the same way on every run, as addresses would not.
    std::uint32_t serial() const { return m_serial; }

private:
    struct IndexBuffer {
        GlBuffer buffer;
        std::vector<std::size_t> starts{0}; ///< Of each cut, and then the end of the last.
    };

    void uploadVertices(const MeshData& data);
    /// Its vertex array must be bound.
    IndexBuffer uploadIndices(std::span<const std::span<const std::uint32_t>> cuts) const;
    void uploadMorphs(const MeshData& data);

    Gl* m_gl;
    const MeshData* m_data;
    GlVertexArray m_layout;
    GlBuffer m_vertices;
    mutable std::map<PrimitiveKind, IndexBuffer> m_indices;
    std::optional<BufferTexture> m_morphs;
    Features m_features;
    PrimitiveKind m_primitive;
    bool m_flat;
    GLenum m_indexType;
    std::uint32_t m_serial;
    MeshCuts m_cuts;
};

/// Keeps each mesh on the GPU once, for as long as it is used.
class MeshStore {
public:
    MeshStore(Gl& gl, bool isSoftware) : m_gl(&gl), m_isSoftware(isSoftware) {}

    std::shared_ptr<const GpuMesh> obtain(const std::shared_ptr<const MeshData>& data);
    std::size_t size() const { return m_meshes.size(); }

private:
    Gl* m_gl;
    bool m_isSoftware;
    SharedStore<std::shared_ptr<const MeshData>, GpuMesh> m_meshes;
    std::uint32_t m_nextSerial = 0;
};

} // namespace kiln
