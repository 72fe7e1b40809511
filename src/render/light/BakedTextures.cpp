#include "render/light/BakedTextures.h"

#include "core/light/BakedLight.h"
#include "render/gl/Sampling.h"
#include "render/light/LightingBlock.h"
#include "render/shader/Bindings.h"

namespace kiln {

void BakedTextures::update(const std::shared_ptr<const BakedLight>& baked)
{
    if (std::exchange(m_baked, baked) == baked)
        return;
    m_textures.reset();
    if (!baked)
        return;
    Gl& gl = *m_gl;
    m_textures = Textures{GlTexture(gl), GlTexture(gl), smoothSampler(gl)};
    bind();
    gl.glActiveTexture(GL_TEXTURE0 + LightmapUnit);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB9_E5, baked->size.x, baked->size.y, 0, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV,
                    baked->texels.data());
    const glm::ivec3 counts = baked->probes.counts;
    gl.glActiveTexture(GL_TEXTURE0 + LightProbesUnit);
    gl.glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA16F, counts.x, counts.y, 3 * counts.z, 0, GL_RGBA, GL_FLOAT,
                    baked->probes.values.data());
    gl.glActiveTexture(GL_TEXTURE0);
}

void BakedTextures::describe(glm::vec3 eye, LightingBlock& block) const
{
    if (!m_baked)
        return;
    block.lightmapTexel = {1.0f / glm::vec2(m_baked->size), 0.0f, 0.0f};
    block.probeOrigin = m_baked->probes.origin - eye;
    block.perProbe = {1.0f / m_baked->probes.spacing, 0.0f};
    block.beyondProbes = m_baked->probes.beyond;
    block.probeCounts = {m_baked->probes.counts, 0.0f};
}

void BakedTextures::bind() const
{
    if (!m_textures)
        return;
    bindTexture(*m_gl, LightmapUnit, GL_TEXTURE_2D, m_textures->lightmap.id(), m_textures->sampler.id());
    bindTexture(*m_gl, LightProbesUnit, GL_TEXTURE_3D, m_textures->probes.id(), m_textures->sampler.id());
}

} // namespace kiln
