#pragma once

#include "core/assets/MeshData.h"
#include "render/gl/BufferTexture.h"
#include "render/shader/Features.h"
#include "render/store/SharedStore.h"

namespace kiln {

/// A mesh's vertices, indices and morph targets on the GPU.
class GpuMesh {
public:
    GpuMesh(Gl& gl, const MeshData& data, std::uint32_t serial);

    /// Sets what shaders read in place of the arrays that a mesh lacks.
    static void setDefaultInputs();

    /// Draws `count` Instances from the buffer that is bound to GL_ARRAY_BUFFER.
    void draw(std::size_t firstInstance, std::size_t count) const;

    /// What it offers a shader; deformation counts only for an item that has a pose.
    Features features() const { return m_features; }
    GLenum primitive() const { return m_primitive; }
    /// Whether no part of it can hide another.
    bool isFlat() const { return m_flat; }
    std::size_t triangles() const { return m_primitive == GL_TRIANGLES ? m_indexCount / 3 : 0; }
    std::size_t morphTexels() const { return m_morphs ? m_morphs->size() : 0; }
    /// Orders meshes in the same way on every run, as addresses would not.
    std::uint32_t serial() const { return m_serial; }

private:
    void uploadVertices(const MeshData& data);
    void uploadIndices(const MeshData& data);
    void uploadMorphs(const MeshData& data);

    Gl* m_gl;
    GlVertexArray m_layout;
    GlBuffer m_vertices;
    GlBuffer m_indices;
    std::optional<BufferTexture> m_morphs;
    Features m_features;
    GLenum m_primitive;
    bool m_flat;
    std::size_t m_indexCount;
    GLenum m_indexType = GL_UNSIGNED_INT;
    std::uint32_t m_serial;
};

/// Keeps each mesh on the GPU once, for as long as it is used.
class MeshStore {
public:
    explicit MeshStore(Gl& gl) : m_gl(&gl) {}

    std::shared_ptr<const GpuMesh> obtain(const std::shared_ptr<const MeshData>& data);
    std::size_t size() const { return m_meshes.size(); }

private:
    Gl* m_gl;
    SharedStore<std::shared_ptr<const MeshData>, GpuMesh> m_meshes;
    std::uint32_t m_nextSerial = 0;
};

} // namespace kiln
