#pragma once

#include "render/gl/GlObject.h"

#include <glm/glm.hpp>

namespace kiln {

class Diagnostics;

/// An off-screen picture whose colour and depth are textures.
class Framebuffer {
public:
    struct Format {
        GLenum color = GL_RGBA8; ///< Or GL_NONE.
        bool depth = true;
        int samples = 1; ///< Lowered to what the driver offers.
    };

    /// Leaves it bound. Fails if the driver cannot make one of that size.
    static Result<Framebuffer> create(Gl& gl, glm::ivec2 size, const Format& format);

    /// Makes `picture` anew unless it has that size already. Null, after a warning, if the driver cannot.
    static const Framebuffer* sized(Gl& gl, std::optional<Framebuffer>& picture, glm::ivec2 size, const Format& format,
                                    Diagnostics& diagnostics);

    /// For drawing and reading, with a viewport that covers it.
    void bind() const;

    GLuint id() const { return m_framebuffer.id(); }
    glm::ivec2 size() const { return m_size; }
    int samples() const { return m_samples; }

    GLenum textureTarget() const { return m_samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D; }
    GLuint colorTexture() const { return m_color.id(); }
    GLuint depthTexture() const { return m_depth.id(); }

private:
    Framebuffer(Gl& gl, glm::ivec2 size, int samples);

    void attach(GLenum attachment, const GlTexture& texture, GLenum format);

    Gl* m_gl;
    glm::ivec2 m_size;
    int m_samples;
    GlFramebuffer m_framebuffer;
    GlTexture m_color;
    GlTexture m_depth;
};

} // namespace kiln
