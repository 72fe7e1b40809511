#include "render/light/ProbePass.h"

#include "core/base/Profiler.h"
#include "core/light/CubeGrid.h"
#include "render/light/Lighting.h"
#include "render/store/Stores.h"

namespace kiln {

ProbePass::ProbePass(Stores& stores, Lighting& lighting, const GpuScene& scene, const FrameInputs& frame)
    : m_stores(&stores)
    , m_lighting(&lighting)
    , m_scene(&scene)
    , m_frame(&frame)
    , m_pass(stores.gl)
{}

void ProbePass::draw(const DrawList& list, RenderStats& stats)
{
    for (std::size_t probe = 0; probe < m_lighting->probes().size(); ++probe) {
        if (m_lighting->isCaptured(probe))
            continue;
        if (const Framebuffer* picture =
                Framebuffer::sized(m_stores->gl, m_picture, glm::ivec2(m_lighting->preset().reflectionSide / 2),
                                   {.color = GL_RGBA16F}, m_stores->diagnostics))
            capture(list, probe, *picture, stats);
        resetGlState(m_stores->gl);
    }
}

void ProbePass::capture(const DrawList& list, std::size_t probe, const Framebuffer& picture, RenderStats& stats)
{
    const ProfileZone zone("Capture probe");
    Gl& gl = m_stores->gl;
    const glm::ivec2 size = picture.size();
    const GlTexture cube(gl);
    const bool wasAnimated = stats.isAnimated;
    for (int face = 0; face < CubeGrid::faces; ++face) {
        View view{glm::mat4(CubeGrid::axesOf(face)), 90.0f, 0.05f};
        view.toWorld[3] = {m_lighting->probes()[probe].position, 1.0f};
        m_lighting->beginPicture(list, view, size, Lighting::Purpose::Reflection, stats);
        Painter painter(gl, list, *m_scene, *m_frame);
        m_pass.draw(painter, m_lighting->sky(), {picture.id(), size}, {}, stats);
        bindTexture(gl, 0, GL_TEXTURE_CUBE_MAP, cube.id());
        gl.glCopyTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, 0, 0, size.x, size.y, 0);
    }
    stats.isAnimated = wasAnimated;
    gl.glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl.glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    m_lighting->takeCapture(probe, cube.id());
}

} // namespace kiln
