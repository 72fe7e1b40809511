#pragma once

#include "render/gl/GlObject.h"

#include <glm/glm.hpp>

#include <span>

namespace kiln {

/// An array of vec4 that shaders read as a samplerBuffer, or of whole numbers for a usamplerBuffer.
class BufferTexture {
public:
    explicit BufferTexture(Gl& gl);

    /// Replaces the contents, and the size with them.
    void assign(std::span<const glm::vec4> texels, GLenum usage);
    void assign(std::span<const std::uint32_t> numbers, GLenum usage);
    void overwrite(std::size_t first, std::span<const glm::vec4> texels);
    void bind(int unit) const;

    std::size_t size() const { return m_size; }

private:
    void assign(std::span<const std::byte> bytes, GLenum format, GLenum usage);

    Gl* m_gl;
    GlBuffer m_buffer;
    GlTexture m_texture;
    std::size_t m_size = 0;
};

} // namespace kiln
