#include "gui/player/draw/Offscreen.h"

#include "render/Renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace kiln {

Offscreen::Offscreen() = default;
Offscreen::Offscreen(Offscreen&& other) noexcept = default;
Offscreen& Offscreen::operator=(Offscreen&& other) noexcept = default;
Offscreen::~Offscreen() = default;

int Offscreen::samplesOf(const RenderTarget& target)
{
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    int samples = 0;
    gl.glGetIntegerv(GL_SAMPLES, &samples);
    return samples;
}

RenderTarget Offscreen::begin(QSize pixels, int samples)
{
    if (!m_drawn || m_drawn->size() != pixels || m_samples != samples) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(m_samples = samples);
        m_drawn = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
        m_resolved = samples > 0 ? std::make_unique<QOpenGLFramebufferObject>(pixels) : nullptr;
    }
    return {m_drawn->handle(), {pixels.width(), pixels.height()}};
}

unsigned Offscreen::end()
{
    if (!m_resolved)
        return m_drawn->texture();
    QOpenGLFramebufferObject::blitFramebuffer(m_resolved.get(), m_drawn.get());
    return m_resolved->texture();
}

} // namespace kiln
