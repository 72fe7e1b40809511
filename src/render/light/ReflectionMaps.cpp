#include "render/light/ReflectionMaps.h"

#include "core/base/Profiler.h"
#include "render/RenderTypes.h"
#include "render/gl/Sampling.h"
#include "render/light/QualityPreset.h"
#include "render/pass/Cover.h"
#include "render/shader/Program.h"

namespace kiln {
namespace {

constexpr int roughnessLevels = 5;

} // namespace

bool ReflectionMaps::resize(int layers, const QualityPreset& preset)
{
    if (layers == m_layers && &preset == m_preset)
        return false;
    m_layers = layers;
    m_preset = &preset;
    m_texture.reset();
    if (layers == 0)
        return true;

    m_sampler = smoothSampler(*m_gl, GL_LINEAR_MIPMAP_NEAREST);
    m_gl->glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture.emplace(*m_gl).id());
    m_gl->glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, roughnessLevels - 1);
    for (int level = 0; level < roughnessLevels; ++level) {
        const int side = preset.reflectionSide >> level;
        m_gl->glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_R11F_G11F_B10F, side, side, layers, 0, GL_RGB, GL_FLOAT,
                           nullptr);
    }
    return true;
}

void ReflectionMaps::fill(int layer, GLuint cube, float strength, float turn)
{
    const ProfileZone zone("Blur reflections");
    const GlFramebuffer target(*m_gl);
    for (int level = 0; level < roughnessLevels; ++level) {
        const int side = m_preset->reflectionSide >> level;
        m_cover->aimAt({target.id(), {side, side}});
        m_gl->glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_texture->id(), level, layer);
        const Program* program = m_cover->use("light/prefilter.frag", cube, GL_TEXTURE_CUBE_MAP);
        if (!program)
            return;
        m_gl->glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        m_gl->glUniform2f(program->location("turn"), std::cos(turn), std::sin(turn));
        m_gl->glUniform1f(program->location("strength"), strength);
        m_gl->glUniform1f(program->location("roughness"), static_cast<float>(level) / roughnessLevels);
        m_gl->glUniform1f(program->location("side"), static_cast<float>(side));
        m_gl->glUniform1i(program->location("samples"), std::max(m_preset->reflectionSamples * level / 2, 1));
        m_cover->draw();
    }
}

void ReflectionMaps::bind(int unit) const
{
    if (m_texture)
        bindTexture(*m_gl, unit, GL_TEXTURE_2D_ARRAY, m_texture->id(), m_sampler->id());
}

} // namespace kiln
