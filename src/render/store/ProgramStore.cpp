#include "render/store/ProgramStore.h"

#include "core/base/Diagnostics.h"
#include "core/glsl/GlslText.h"
#include "render/glsl/CustomSource.h"
#include "render/glsl/ExplainFault.h"
#include "render/shader/Bindings.h"
#include "render/shader/ShaderFiles.h"
#include "render/surface/SurfaceSource.h"

namespace kiln {
namespace {

constexpr std::pair<const char*, int> samplerUnits[] = {
    {"kiln_transforms", TransformsUnit},
    {"kiln_materials", MaterialsUnit},
    {"kiln_poses", PosesUnit},
    {"kiln_morphs", MorphsUnit},
    {"kiln_lamps", LampsUnit},
    {"kiln_clusters", ClustersUnit},
    {"kiln_lampShadows", LampShadowsUnit},
    {"kiln_sunShadows", SunShadowsUnit},
    {"kiln_reflections", ReflectionsUnit},
    {"kiln_lightmap", LightmapUnit},
    {"kiln_lightProbes", LightProbesUnit},
    {"kiln_occlusion", OcclusionUnit},
    {"kiln_baseColorMap", unitOf(BaseColorSlot)},
    {"kiln_metallicRoughnessMap", unitOf(MetallicRoughnessSlot)},
    {"kiln_normalMap", unitOf(NormalSlot)},
    {"kiln_occlusionMap", unitOf(OcclusionSlot)},
    {"kiln_emissionMap", unitOf(EmissionSlot)},
};

} // namespace

ProgramStore::ProgramStore(Gl& gl, ShaderManager& shaders, Diagnostics& diagnostics)
    : m_gl(&gl)
    , m_shaders(&shaders)
    , m_diagnostics(&diagnostics)
{}

std::shared_ptr<const SurfaceProgram> ProgramStore::obtain(const std::shared_ptr<const CustomShader>& shader,
                                                           Features features)
{
    if (shader)
        features = features.without({Feature::Facets});
    if (shader && shader->surface)
        features = essentialForSurface(features);
    else if (shader && shader->fragment)
        features = features.essential().only(deformationFeatures | Features{Feature::Mask, Feature::Blend});
    else
        features = features.essential();
    return m_programs.obtain({shader, features},
                             [&] { return shader ? makeCustom(*shader, features) : makeBuiltIn(features); });
}

SurfaceProgram ProgramStore::makeBuiltIn(Features features)
{
    const std::shared_ptr<const Program> program = m_shaders->obtain(surfaceSource(features), standardProgram);
    if (!program->fault())
        return connect(program);
    m_diagnostics->error(builtInFailure(*program->fault()));
    return {};
}

SurfaceProgram ProgramStore::makeCustom(const CustomShader& shader, Features features)
{
    Result<CustomSource> custom = shader.surface ? assembleSurfaceSource(shader, features)
                                                 : assembleCustomSource(shader, features, DriverLimits::current());
    if (!custom) {
        m_diagnostics->error(withStageHint(shader, custom.error()));
        return {};
    }
    const std::shared_ptr<const Program> program = m_shaders->obtain(custom->source, shader.name());
    if (program->fault() && !program->fault()->stage && custom->excess) {
        m_diagnostics->error(*custom->excess);
        return {};
    }
    const auto explain = shader.surface ? explainSurfaceFault : explainFault;
    if (const std::optional<Error> fault = program->fault() ? explain(shader, *program->fault()) : custom->invisible) {
        m_diagnostics->error(withStageHint(shader, *fault));
        return {};
    }
    for (const Error& warning : custom->warnings)
        m_diagnostics->warning(warning);

    m_needsFixedLights |= m_gl->glGetUniformBlockIndex(program->id(), "KilnFixedLights") != GL_INVALID_INDEX;
    SurfaceProgram connected = connect(program);
    connected.uniformNames = std::move(custom->uniformNames);
    for (UnsetUniform& uniform : custom->unsetUniforms) {
        if (program->location(uniform.name.c_str()) >= 0)
            connected.unsetUniforms.push_back(std::move(uniform));
    }
    connected.writesPointSize = custom->writesPointSize;
    connected.movesVertices = custom->movesVertices;
    for (const ShaderSource* each : shader.sources()) {
        const GlslText text(each->text);
        connected.readsTime = connected.readsTime || text.mentions("time") + text.mentions("kiln_Time") > 0;
        connected.discards = connected.discards || text.mentions("discard") > 0;
    }
    connected.patches = custom->patches;
    if (!custom->source.geometry.empty()) {
        GLint input = GL_NONE;
        m_gl->glGetProgramiv(program->id(), GL_GEOMETRY_INPUT_TYPE, &input);
        connected.geometryInput = input;
    }
    return connected;
}

SurfaceProgram ProgramStore::connect(const std::shared_ptr<const Program>& program)
{
    m_gl->glUseProgram(program->id());
    for (const auto& [name, unit] : samplerUnits)
        m_gl->glUniform1i(program->location(name), unit);
    return {program, program->location("kiln_uvMappings"), program->location("kiln_alphaCutoff"),
            program->location("kiln_mirrored")};
}

} // namespace kiln
