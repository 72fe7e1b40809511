#include "render/gl/Framebuffer.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"

namespace kiln {

Result<Framebuffer> Framebuffer::create(Gl& gl, glm::ivec2 size, const Format& format)
{
    const auto failure = [size](std::string_view cause) {
        return Error{{}, concat("cannot make a picture of ", size.x, 'x', size.y, ": ", cause)};
    };
    const int limit = glInteger(gl, GL_MAX_TEXTURE_SIZE);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limit)
        return failure(concat("the graphics driver allows sides from 1 to ", limit));

    Framebuffer made(gl, size,
                     std::min({format.samples, glInteger(gl, GL_MAX_COLOR_TEXTURE_SAMPLES),
                               glInteger(gl, GL_MAX_DEPTH_TEXTURE_SAMPLES)}));
    made.bind();
    if (format.color != GL_NONE) {
        made.attach(GL_COLOR_ATTACHMENT0, made.m_color, format.color);
    } else {
        gl.glDrawBuffer(GL_NONE);
        gl.glReadBuffer(GL_NONE);
    }
    if (format.depth)
        made.attach(GL_DEPTH_ATTACHMENT, made.m_depth, GL_DEPTH_COMPONENT24);
    if (gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return failure("the graphics driver has too little memory");
    return made;
}

const Framebuffer* Framebuffer::sized(Gl& gl, std::optional<Framebuffer>& picture, glm::ivec2 size,
                                      const Format& format, Diagnostics& diagnostics)
{
    if (picture && picture->size() == size)
        return &*picture;
    picture.reset();
    Result<Framebuffer> made = create(gl, size, format);
    if (!made) {
        diagnostics.warning(made.error());
        return nullptr;
    }
    return &picture.emplace(std::move(*made));
}

Framebuffer::Framebuffer(Gl& gl, glm::ivec2 size, int samples)
    : m_gl(&gl)
    , m_size(size)
    , m_samples(samples)
    , m_framebuffer(gl)
    , m_color(gl)
    , m_depth(gl)
{}

void Framebuffer::bind() const
{
    m_gl->glBindFramebuffer(GL_FRAMEBUFFER, id());
    m_gl->glViewport(0, 0, m_size.x, m_size.y);
}

void Framebuffer::attach(GLenum attachment, const GlTexture& texture, GLenum format)
{
    const GLenum target = textureTarget();
    m_gl->glBindTexture(target, texture.id());
    if (m_samples > 1) {
        m_gl->glTexImage2DMultisample(target, m_samples, format, m_size.x, m_size.y, GL_TRUE);
    } else {
        const GLenum channels = attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT : GL_RGBA;
        m_gl->glTexImage2D(target, 0, format, m_size.x, m_size.y, 0, channels, GL_UNSIGNED_BYTE, nullptr);
        m_gl->glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        m_gl->glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    m_gl->glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, target, texture.id(), 0);
    m_gl->glBindTexture(target, 0);
}

} // namespace kiln
