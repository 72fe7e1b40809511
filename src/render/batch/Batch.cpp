#include "render/batch/Batch.h"

#include "core/base/Diagnostics.h"
#include "core/draw/DrawList.h"
#include "render/batch/Pose.h"
#include "render/shader/Bindings.h"

namespace kiln {
namespace {

/// In pixels.
constexpr float pointSize = 3.0f;

} // namespace

Batch::Key Batch::keyFor(const GpuMesh& mesh, const Look& look, const DrawItem& item)
{
    Features features =
        look.features | mesh.features().without(deformationFeatures) | mesh.features().only(poseFeatures(item));
    const bool hasFaces = MeshFeed(mesh, look).hasFaces();
    if (!hasFaces) {
        // Lines and points have no face to take a normal from. A geometry stage may make faces of them, though.
        features = features.without({Feature::NormalMap, Feature::Facets});
        if (!look.shader)
            features = features.without({Feature::DoubleSided});
        if (!features.has(Feature::Normals))
            features = features.without({Feature::Pbr, Feature::Phong});
    }
    return {features,         reinterpret_cast<std::uintptr_t>(look.shader.get()),
            look.serial,      mesh.serial(),
            isMirrored(item), item.castsShadow && !features.has(Feature::Blend) && (hasFaces || look.shader)};
}

Batch::Batch(const Key& key, std::shared_ptr<const GpuMesh> mesh, std::shared_ptr<const Look> look)
    : m_key(key)
    , m_mesh(std::move(mesh))
    , m_look(std::move(look))
    , m_feed(*m_mesh, *m_look)
{}

void Batch::prepare(Stores& stores, Features context)
{
    Features features = m_key.features | m_needs | context;
    if (m_preparedFor == features)
        return;
    m_preparedFor = features;

    const MaterialData& material = *m_look->example;
    if (!m_look->shader && !material.broken && !material.uniforms.empty())
        stores.diagnostics.warning(
            {material.uniforms.front().location, "uniforms have no effect without a shader stage"});
    if (features.has(Feature::ErrorColor) || !useProgram(stores, m_look->shader, features)) {
        features.add(Feature::ErrorColor);
        useProgram(stores, nullptr, features);
    }
    m_blended = features.essential().has(Feature::Blend);
    m_doubleSided = features.hasAny({Feature::DoubleSided, Feature::ErrorColor});
    allowCuts(features);
    prepareDepthTwin(stores, features);
}

void Batch::allowCuts(Features features)
{
    // Blending shows the order of the triangles, and a user's own stages may count them or move them.
    const bool isPlain =
        m_feed.mode() == GL_TRIANGLES && !m_blended && !m_ignoresBounds && (!shader() || shader()->surface);
    const bool isMeasured = features.hasAny({Feature::AlbedoPass, Feature::NormalPass});
    m_takesLevels = isPlain && !isMeasured && m_mesh->cuts().hasLevels();
    m_takesFacings = isPlain && !m_doubleSided && m_mesh->cuts().hasFacings()
                     && !features.hasAny(deformationFeatures | Features{Feature::DepthPass});
}

void Batch::prepareDepthTwin(Stores& stores, Features features)
{
    if (m_blended || !(features.has(Feature::Occlusion) || (m_key.castsShadow && features.hasAny(shadowFeatures)))) {
        m_depthTwin.reset();
        return;
    }
    if (!m_depthTwin)
        m_depthTwin = std::make_unique<Batch>(m_key, m_mesh, m_look);
    m_depthTwin->prepare(stores, features.only({Feature::ErrorColor}) | Features{Feature::DepthPass});
}

bool Batch::useProgram(Stores& stores, const std::shared_ptr<const CustomShader>& shader, Features features)
{
    m_program = stores.programs.obtain(shader, features);
    if (!shader) {
        m_uniforms.reset();
        m_feed = MeshFeed(*m_mesh, *m_look);
        m_ignoresBounds = false;
        return m_program->program != nullptr;
    }
    if (!m_program->program)
        return false;
    const Result<MeshFeed> feed = MeshFeed::forStages(*m_mesh, *m_look, *m_program, stores.diagnostics);
    if (!feed) {
        stores.diagnostics.error(feed.error());
        return false;
    }
    m_feed = *feed;
    for (const UnsetUniform& uniform : m_program->unsetUniforms) {
        if (!uniform.isSetBy(*m_look->example)) {
            stores.diagnostics.error(uniform.fault);
            return false;
        }
    }
    m_uniforms = CustomUniforms(stores, *m_program, *shader, *m_look->example);
    m_ignoresBounds = m_program->movesVertices;
    return true;
}

bool Batch::bind(Gl& gl, float time) const
{
    if (!m_program->program)
        return false;
    gl.glUseProgram(m_program->program->id());
    if (m_program->uvMappings >= 0) {
        gl.glUniformMatrix3fv(m_program->uvMappings, TextureSlotCount, GL_FALSE, &m_look->uvMappings[0][0].x);
        for (int slot = 0; slot < TextureSlotCount; ++slot) {
            if (m_look->textures[slot].image)
                m_look->textures[slot].bind(gl, unitOf(slot));
        }
    }
    if (m_uniforms) {
        gl.glUniform1f(m_program->alphaCutoff, m_look->example->surface.alphaCutoff);
        m_uniforms->send(time);
    }

    if (m_program->mirrored >= 0)
        gl.glUniform1i(m_program->mirrored, m_key.mirrored);
    gl.glFrontFace(m_key.mirrored && m_program->mirrored < 0 ? GL_CW : GL_CCW);
    gl.glPointSize(pointSize);
    setEnabled(gl, GL_CULL_FACE, !m_doubleSided || needsTwoSides());
    setEnabled(gl, GL_PROGRAM_POINT_SIZE, m_program->writesPointSize);
    return true;
}

} // namespace kiln
