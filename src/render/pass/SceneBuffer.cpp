#include "render/pass/SceneBuffer.h"

#include "core/base/Diagnostics.h"
#include "render/pass/Cover.h"
#include "render/store/Stores.h"

namespace kiln {

RenderTarget SceneBuffer::begin(const RenderTarget& target, bool isWanted, bool keepsColor, GLenum format)
{
    m_replacement = 0;
    m_target = target;
    if (m_buffers)
        m_spares.push_back(*std::exchange(m_buffers, std::nullopt));
    m_sparingDraws = std::max(m_sparingDraws - 1, 0);
    std::erase_if(m_spares, [&](Buffers& spare) {
        const bool fits = isWanted && spare.scene.size() == target.size && spare.format == format;
        return ++spare.idleDraws > mostIdleDraws || (!fits && m_sparingDraws == 0);
    });
    if (!isWanted)
        return target;
    m_cover->aimAt(target);
    if (const Result<> resized = resize(glInteger(m_stores->gl, GL_SAMPLES), format); !resized) {
        m_stores->diagnostics.warning(resized.error());
        return target;
    }
    const RenderTarget standIn{m_buffers->scene.id(), target.size};
    if (keepsColor) {
        takeTargetsColor();
        m_cover->copy(m_buffers->color.colorTexture(), standIn);
    }
    return standIn;
}

Result<> SceneBuffer::resize(int targetSamples, GLenum format)
{
    const auto fitting = std::ranges::find_if(m_spares, [&](const Buffers& spare) {
        return spare.scene.size() == m_target.size && spare.targetSamples == targetSamples && spare.format == format;
    });
    if (fitting != m_spares.end()) {
        m_buffers = std::move(*fitting);
        m_buffers->idleDraws = 0;
        m_spares.erase(fitting);
        return {};
    }
    Result<Framebuffer> scene =
        Framebuffer::create(m_stores->gl, m_target.size, {.color = format, .samples = targetSamples});
    Result<Framebuffer> color =
        scene ? Framebuffer::create(m_stores->gl, m_target.size, {.color = format, .depth = false}) : scene.error();
    if (!color)
        return color.error();
    m_buffers = Buffers{targetSamples, format, std::move(*scene), std::move(*color), {}};
    return {};
}

/// A blit that merges samples needs equal formats, and a window may have no alpha. A copy allows that, but merges the
/// samples of windows only.
void SceneBuffer::takeTargetsColor()
{
    if (m_target.framebuffer != 0)
        return blit(m_target.framebuffer, m_buffers->color.id(), GL_COLOR_BUFFER_BIT);
    Gl& gl = m_stores->gl;
    gl.glBindFramebuffer(GL_FRAMEBUFFER, 0);
    gl.glBindTexture(GL_TEXTURE_2D, m_buffers->color.colorTexture());
    gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, m_target.size.x, m_target.size.y);
}

void SceneBuffer::blit(GLuint from, GLuint to, GLbitfield what)
{
    Gl& gl = m_stores->gl;
    const glm::ivec2 size = m_target.size;
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    gl.glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, what, GL_NEAREST);
}

GLuint SceneBuffer::copyDepth()
{
    const Framebuffer* depth =
        Framebuffer::sized(m_stores->gl, m_buffers->depth, m_target.size, {.color = GL_NONE}, m_stores->diagnostics);
    if (depth)
        blit(m_buffers->scene.id(), depth->id(), GL_DEPTH_BUFFER_BIT);
    m_buffers->scene.bind();
    return depth ? depth->depthTexture() : 0;
}

GLuint SceneBuffer::resolveColor()
{
    if (m_replacement != 0)
        return m_replacement;
    if (m_buffers->scene.samples() <= 1)
        return m_buffers->scene.colorTexture();
    blit(m_buffers->scene.id(), m_buffers->color.id(), GL_COLOR_BUFFER_BIT);
    return m_buffers->color.colorTexture();
}

void SceneBuffer::presentColor()
{
    m_cover->copy(resolveColor(), m_target);
}

/// OpenGL 3.3 cannot shade each sample, so a mask lets them through one at a time. With one depth for a whole pixel,
/// lines and the editor's grid would have jagged edges where they pass behind the scene.
void SceneBuffer::presentDepth()
{
    constexpr int maskBits = 32;
    const Framebuffer& scene = m_buffers->scene;
    const int samples = std::clamp(scene.samples(), 1, maskBits);
    m_cover->aimAt(m_target);
    const Program* program = m_cover->use(samples > 1 ? "cover/sample-depth.frag" : "cover/depth.frag",
                                          scene.depthTexture(), scene.textureTarget());
    if (!program)
        return;

    Gl& gl = m_stores->gl;
    gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_ALWAYS);
    gl.glEnable(GL_SAMPLE_MASK);
    for (int sample = 0; sample < samples; ++sample) {
        gl.glSampleMaski(0, sample == 0 ? ~0U : 1U << sample); // The target may have more samples than the buffer.
        gl.glUniform1i(program->location("sampleIndex"), sample);
        m_cover->draw();
    }
    gl.glSampleMaski(0, ~0U);
    resetGlState(gl);
}

} // namespace kiln
