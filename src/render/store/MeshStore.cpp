#include "render/store/MeshStore.h"

#include "core/base/Profiler.h"
#include "render/shader/Bindings.h"
#include "render/topology/MeshIndices.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace kiln {
namespace {

struct VertexArray {
    GLuint input;
    int components;
    bool integer;
    std::span<const std::byte> bytes;
};

template <class Vector> VertexArray vertexArray(GLuint input, const std::vector<Vector>& values)
{
    return {input, Vector::length(), std::is_integral_v<typename Vector::value_type>, std::as_bytes(std::span(values))};
}

bool hasOneNormalEach(std::span<const std::uint32_t> triangles, const std::vector<glm::vec3>& normals)
{
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        if (normals[triangles[corner]] != normals[triangles[corner - corner % 3]])
            return false;
    }
    return true;
}

const void* bufferOffset(std::size_t bytes)
{
    return reinterpret_cast<const void*>(bytes);
}

} // namespace

GpuMesh::GpuMesh(Gl& gl, const MeshData& data, std::uint32_t serial, bool isSoftware)
    : m_gl(&gl)
    , m_data(&data)
    , m_layout(gl)
    , m_vertices(gl)
    , m_primitive(primitiveKindOf(data.topology))
    , m_flat(data.topology != Topology::Triangles || glm::any(glm::equal(data.bounds.min, data.bounds.max)))
    , m_indexType(data.positions.size() > std::numeric_limits<std::uint16_t>::max() ? GL_UNSIGNED_INT
                                                                                    : GL_UNSIGNED_SHORT)
    , m_serial(serial)
    , m_cuts(data, isSoftware && !m_flat)
{
    const ProfileZone zone("Upload mesh");
    m_features.add(Feature::Normals, !data.normals.empty());
    m_features.add(Feature::Tangents, !data.tangents.empty());
    m_features.add(Feature::Colors, !data.colors.empty());
    m_features.add(Feature::Skin, data.isSkinned());
    m_features.add(Feature::EightWeights, !data.joints[1].empty());
    m_features.add(Feature::Morph, !data.morphTargets.empty());
    m_features.add(Feature::Lightmap, !data.lightmapUvs.empty());

    gl.glBindVertexArray(m_layout.id());
    uploadVertices(data);
    std::vector<std::span<const std::uint32_t>> cuts(m_cuts.count());
    for (Cut cut = 0; cut < m_cuts.count(); ++cut)
        cuts[cut] = m_cuts.indices(cut);
    m_indices.emplace(m_primitive, uploadIndices(cuts));
    const auto isFaceted = [&data](auto triangles) { return hasOneNormalEach(triangles, data.normals); };
    m_features.add(Feature::Facets, !data.normals.empty() && std::ranges::all_of(cuts, isFaceted));
    gl.glEnableVertexAttribArray(InstanceInput);
    gl.glVertexAttribDivisor(InstanceInput, 1);
    gl.glBindVertexArray(0);
    if (!data.morphTargets.empty())
        uploadMorphs(data);
}

void GpuMesh::setDefaultInputs()
{
    // Qt leaves these functions out of its core profile classes by mistake.
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glVertexAttrib3f(NormalInput, 0.0f, 0.0f, 1.0f);
    gl.glVertexAttrib4f(TangentInput, 1.0f, 0.0f, 0.0f, 1.0f);
    gl.glVertexAttrib4f(ColorInput, 1.0f, 1.0f, 1.0f, 1.0f);
    gl.glVertexAttrib2f(UvInput, 0.0f, 0.0f);
    gl.glVertexAttrib2f(UvInput + 1, 0.0f, 0.0f);
}

void GpuMesh::draw(PrimitiveKind kind, GLenum mode, Cut cut, std::size_t firstInstance, std::size_t count) const
{
    if (m_morphs)
        m_morphs->bind(MorphsUnit);
    m_gl->glBindVertexArray(m_layout.id());
    if (!m_indices.contains(kind)) {
        const ProfileZone zone("Make indices");
        const std::vector<std::uint32_t> made = indicesAs(*m_data, kind);
        m_indices.emplace(kind, uploadIndices(std::array{std::span(made)}));
    }
    const IndexBuffer& indices = m_indices.at(kind);
    if (m_indices.size() > 1)
        m_gl->glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.buffer.id());
    // OpenGL 3.3 cannot start a draw at a given instance, so the input is moved instead.
    m_gl->glVertexAttribIPointer(InstanceInput, 3, GL_INT, sizeof(DrawInstance),
                                 bufferOffset(firstInstance * sizeof(DrawInstance)));
    const std::size_t indexSize = m_indexType == GL_UNSIGNED_INT ? sizeof(std::uint32_t) : sizeof(std::uint16_t);
    m_gl->glDrawElementsInstanced(mode, indices.starts.at(cut + 1) - indices.starts[cut], m_indexType,
                                  bufferOffset(indices.starts[cut] * indexSize), count);
}

void GpuMesh::uploadVertices(const MeshData& data)
{
    std::vector arrays{vertexArray(PositionInput, data.positions), vertexArray(NormalInput, data.normals),
                       vertexArray(TangentInput, data.tangents), vertexArray(ColorInput, data.colors),
                       vertexArray(LightmapUvInput, data.lightmapUvs)};
    for (const GLuint set : {0, 1}) {
        arrays.push_back(vertexArray(UvInput + set, data.uvs[set]));
        arrays.push_back(vertexArray(JointsInput + set, data.joints[set]));
        arrays.push_back(vertexArray(WeightsInput + set, data.weights[set]));
    }
    std::erase_if(arrays, [](const VertexArray& array) { return array.bytes.empty(); });

    std::size_t total = 0;
    for (const VertexArray& array : arrays)
        total += array.bytes.size();
    m_gl->glBindBuffer(GL_ARRAY_BUFFER, m_vertices.id());
    m_gl->glBufferData(GL_ARRAY_BUFFER, total, nullptr, GL_STATIC_DRAW);

    std::size_t offset = 0;
    for (const VertexArray& array : arrays) {
        m_gl->glBufferSubData(GL_ARRAY_BUFFER, offset, array.bytes.size(), array.bytes.data());
        m_gl->glEnableVertexAttribArray(array.input);
        if (array.integer)
            m_gl->glVertexAttribIPointer(array.input, array.components, GL_UNSIGNED_SHORT, 0, bufferOffset(offset));
        else
            m_gl->glVertexAttribPointer(array.input, array.components, GL_FLOAT, GL_FALSE, 0, bufferOffset(offset));
        offset += array.bytes.size();
    }
}

GpuMesh::IndexBuffer GpuMesh::uploadIndices(std::span<const std::span<const std::uint32_t>> cuts) const
{
    IndexBuffer made{GlBuffer(*m_gl)};
    m_gl->glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, made.buffer.id());
    const auto uploadAs = [&](auto values) {
        for (const std::span<const std::uint32_t> indices : cuts) {
            values.insert(values.end(), indices.begin(), indices.end());
            made.starts.push_back(values.size());
        }
        m_gl->glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(values).size_bytes(), values.data(), GL_STATIC_DRAW);
    };
    if (m_indexType == GL_UNSIGNED_INT)
        uploadAs(std::vector<std::uint32_t>());
    else
        uploadAs(std::vector<std::uint16_t>());
    return made;
}

void GpuMesh::uploadMorphs(const MeshData& data)
{
    // Target by target, each vertex has a position and a normal.
    std::vector<glm::vec4> texels;
    texels.reserve(data.morphTargets.size() * data.positions.size() * 2);
    for (const MorphTarget& target : data.morphTargets) {
        for (std::size_t vertex = 0; vertex < data.positions.size(); ++vertex) {
            for (const std::vector<glm::vec3>* offsets : {&target.positions, &target.normals})
                texels.emplace_back(offsets->empty() ? glm::vec3(0.0f) : (*offsets)[vertex], 0.0f);
        }
    }
    m_morphs.emplace(*m_gl).assign(texels, GL_STATIC_DRAW);
}

std::shared_ptr<const GpuMesh> MeshStore::obtain(const std::shared_ptr<const MeshData>& data)
{
    return m_meshes.obtain(data, [&] { return GpuMesh(*m_gl, *data, m_nextSerial++, m_isSoftware); });
}

} // namespace kiln
