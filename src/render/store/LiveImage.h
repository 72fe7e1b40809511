#pragma once

#include "core/assets/Image.h"
#include "render/gl/GlObject.h"

#include <glm/glm.hpp>

#include <memory>

namespace kiln {

enum class ColorSpace;

/// The pixels of a .texture file on the GPU, laid out as an uploaded Image's are. Nothing draws into it, so it may be
/// read by the very pass that makes its next picture. It takes no memory until it is used, and starts all 0.
///
/// OpenGL 3.3 cannot view one texture in two colour spaces, so readers of sRGB get a copy of the same bytes.
class LiveImage {
public:
    LiveImage(Gl& gl, glm::ivec2 size) : m_gl(&gl), m_size(size) {}

    /// Stays up to date. It leaves the framebuffer bindings alone, as the functions below do not.
    std::shared_ptr<const GlTexture> texture(ColorSpace space);
    glm::ivec2 size() const { return m_size; }

    /// Replaces all of it with a rectangle of a framebuffer that has one sample. The corners are in OpenGL's pixels.
    void copyFrom(GLuint framebuffer, glm::ivec2 topLeft, glm::ivec2 bottomRight);
    /// Replaces a rectangle with the same one of an image of its size.
    void upload(const Image& image, glm::ivec2 corner, glm::ivec2 extent);
    /// Call after those two, to bring the mipmaps and the sRGB copy up to date.
    void publish();

    Image read();

private:
    struct Layer {
        Layer(Gl& gl, glm::ivec2 size, GLenum format);

        std::shared_ptr<GlTexture> texture;
        GlFramebuffer framebuffer;
    };

    Layer& linear();
    void makeMipmaps(const Layer& layer);

    Gl* m_gl;
    glm::ivec2 m_size;
    std::optional<Layer> m_linear; ///< The original.
    std::optional<Layer> m_srgb;
    bool m_isReadAsLinear = false;
};

} // namespace kiln
