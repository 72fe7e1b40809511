#include "render/gl/BufferTexture.h"

namespace kiln {

BufferTexture::BufferTexture(Gl& gl) : m_gl(&gl), m_buffer(gl), m_texture(gl) {}

void BufferTexture::assign(std::span<const glm::vec4> texels, GLenum usage)
{
    m_size = texels.size();
    assign(std::as_bytes(texels), GL_RGBA32F, usage);
}

void BufferTexture::assign(std::span<const std::uint32_t> numbers, GLenum usage)
{
    m_size = numbers.size();
    assign(std::as_bytes(numbers), GL_R32UI, usage);
}

void BufferTexture::assign(std::span<const std::byte> bytes, GLenum format, GLenum usage)
{
    m_gl->glBindBuffer(GL_TEXTURE_BUFFER, m_buffer.id());
    m_gl->glBufferData(GL_TEXTURE_BUFFER, bytes.size(), bytes.data(), usage);
    m_gl->glBindTexture(GL_TEXTURE_BUFFER, m_texture.id());
    m_gl->glTexBuffer(GL_TEXTURE_BUFFER, format, m_buffer.id());
}

void BufferTexture::overwrite(std::size_t first, std::span<const glm::vec4> texels)
{
    assert(first + texels.size() <= m_size);
    m_gl->glBindBuffer(GL_TEXTURE_BUFFER, m_buffer.id());
    m_gl->glBufferSubData(GL_TEXTURE_BUFFER, first * sizeof(glm::vec4), texels.size_bytes(), texels.data());
}

void BufferTexture::bind(int unit) const
{
    bindTexture(*m_gl, unit, GL_TEXTURE_BUFFER, m_texture.id());
}

} // namespace kiln
