#include "render/store/LiveImage.h"

#include "render/store/TextureStore.h"

namespace kiln {

LiveImage::Layer::Layer(Gl& gl, glm::ivec2 size, GLenum format)
    : texture(std::make_shared<GlTexture>(gl))
    , framebuffer(gl)
{
    constexpr std::array<GLfloat, 4> nothing{};
    gl.glBindTexture(GL_TEXTURE_2D, texture->id());
    gl.glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                    nullptr);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.id());
    gl.glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture->id(), 0);
    gl.glClearBufferfv(GL_COLOR, 0, nothing.data());
}

std::shared_ptr<const GlTexture> LiveImage::texture(ColorSpace space)
{
    const bool isSrgb = space == ColorSpace::Srgb;
    if (isSrgb ? !m_srgb : !m_isReadAsLinear) {
        const GLuint drawn = glInteger(*m_gl, GL_DRAW_FRAMEBUFFER_BINDING);
        const GLuint read = glInteger(*m_gl, GL_READ_FRAMEBUFFER_BINDING);
        if (isSrgb)
            m_srgb.emplace(*m_gl, m_size, GL_SRGB8_ALPHA8);
        else
            m_isReadAsLinear = true;
        publish();
        m_gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn);
        m_gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
    }
    return (isSrgb ? m_srgb : m_linear)->texture;
}

void LiveImage::copyFrom(GLuint framebuffer, glm::ivec2 topLeft, glm::ivec2 bottomRight)
{
    m_gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, linear().framebuffer.id());
    m_gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    m_gl->glBlitFramebuffer(topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0, 0, m_size.x, m_size.y,
                            GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void LiveImage::upload(const Image& image, glm::ivec2 corner, glm::ivec2 extent)
{
    const std::size_t skipped = static_cast<std::size_t>(corner.y) * image.width + corner.x;
    m_gl->glBindTexture(GL_TEXTURE_2D, linear().texture->id());
    m_gl->glPixelStorei(GL_UNPACK_ROW_LENGTH, image.width);
    m_gl->glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, extent.x, extent.y, GL_RGBA, GL_UNSIGNED_BYTE,
                          &image.pixels[4 * skipped]);
    m_gl->glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void LiveImage::publish()
{
    const Layer& original = linear();
    if (m_srgb) {
        // With GL_FRAMEBUFFER_SRGB off, as it is by default, the bytes are copied as they are.
        m_gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, original.framebuffer.id());
        m_gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_srgb->framebuffer.id());
        m_gl->glBlitFramebuffer(0, 0, m_size.x, m_size.y, 0, 0, m_size.x, m_size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        makeMipmaps(*m_srgb);
    }
    if (m_isReadAsLinear)
        makeMipmaps(original);
}

Image LiveImage::read()
{
    Image image{m_size.x, m_size.y, std::vector<std::uint8_t>(std::size_t{4} * m_size.x * m_size.y)};
    m_gl->glBindTexture(GL_TEXTURE_2D, linear().texture->id());
    m_gl->glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

LiveImage::Layer& LiveImage::linear()
{
    return m_linear ? *m_linear : m_linear.emplace(*m_gl, m_size, GL_RGBA8);
}

void LiveImage::makeMipmaps(const Layer& layer)
{
    m_gl->glBindTexture(GL_TEXTURE_2D, layer.texture->id());
    m_gl->glGenerateMipmap(GL_TEXTURE_2D);
}

} // namespace kiln
