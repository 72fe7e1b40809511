#include "gui/player/draw/Blitter.h"

#include "render/Renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTexture>

#include <glm/gtc/color_space.hpp>

namespace kiln {

Blitter::Blitter() = default;
Blitter::~Blitter() = default;

void Blitter::draw(unsigned texture, const RenderTarget& target, Mix mix, const QRect& area)
{
    if (!m_quad.isCreated())
        m_quad.create();
    const QRect part = area.isNull() ? QRect(0, 0, target.size.x, target.size.y) : area;
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glViewport(part.x(), target.size.y - part.y() - part.height(), part.width(), part.height());
    gl.glDisable(GL_DEPTH_TEST);
    gl.glDisable(GL_CULL_FACE);
    gl.glActiveTexture(GL_TEXTURE0);
    if (mix == Mix::Premultiplied) {
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    m_quad.bind();
    m_quad.blit(texture, {}, QOpenGLTextureBlitter::OriginBottomLeft);
    m_quad.release();
    gl.glDisable(GL_BLEND);
}

void Blitter::cover(glm::vec4 color, const RenderTarget& target)
{
    if (!m_texel) {
        m_texel = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
        m_texel->setFormat(QOpenGLTexture::RGBA8_UNorm);
        m_texel->setSize(1, 1);
        m_texel->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
        m_texel->allocateStorage();
    }
    // Rounded as it will be stored, so that white over white stays white.
    const glm::vec4 stored = glm::round(glm::convertLinearToSRGB(color, 2.4f) * 255.0f) / 255.0f;
    const glm::vec4 texel(glm::vec3(stored) * stored.a, stored.a);
    m_texel->setData(QOpenGLTexture::RGBA, QOpenGLTexture::Float32, &texel);
    draw(m_texel->textureId(), target, Mix::Premultiplied);
}

void Blitter::blacken(const RenderTarget& target)
{
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glClearColor(0, 0, 0, 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace kiln
