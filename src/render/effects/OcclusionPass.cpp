#include "render/effects/OcclusionPass.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/RenderTypes.h"
#include "render/gl/Sampling.h"
#include "render/pass/Cover.h"
#include "render/pass/DepthPass.h"
#include "render/store/Stores.h"

namespace kiln {

bool OcclusionPass::draw(const DrawList& list, const View& view, glm::ivec2 size, int samples, RenderStats& stats)
{
    const ProfileZone zone("Ambient occlusion");
    Gl& gl = m_stores->gl;
    const glm::ivec2 half = (size + 1) / 2;
    const auto aimAt = [&](std::optional<Framebuffer>& picture, GLenum color) {
        if (Framebuffer::sized(gl, picture, half, {.color = color, .depth = color == GL_NONE}, m_stores->diagnostics))
            m_cover->aimAt({picture->id(), half});
        return picture.has_value();
    };
    if (!m_sampler)
        m_sampler = smoothSampler(gl);

    if (!aimAt(m_pictures.depth, GL_NONE))
        return false;
    gl.glClear(GL_DEPTH_BUFFER_BIT);
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    m_depths->draw(list, {view, half, view.worldToClip(aspect), false}, stats);

    const Program* gather = aimAt(m_pictures.grainy, GL_RG16F)
                                ? m_cover->use("effects/occlusion.frag", m_pictures.depth->depthTexture())
                                : nullptr;
    if (!gather)
        return false;
    gl.glUniform1f(gather->location("radius"), list.environment.occlusionRadius);
    gl.glUniform1i(gather->location("samples"), samples);
    m_cover->draw();

    if (!aimAt(m_pictures.smooth, GL_R8)
        || !m_cover->use("effects/occlusion-blur.frag", m_pictures.grainy->colorTexture()))
        return false;
    m_cover->draw();
    return true;
}

void OcclusionPass::bind(int unit) const
{
    if (m_pictures.smooth)
        bindTexture(m_stores->gl, unit, GL_TEXTURE_2D, m_pictures.smooth->colorTexture(), m_sampler->id());
}

} // namespace kiln
