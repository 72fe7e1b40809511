#pragma once

#include "core/assets/MaterialData.h"
#include "render/gl/GlObject.h"
#include "render/store/SharedStore.h"

namespace kiln {

class Diagnostics;
class LiveImage;

enum class ColorSpace { Linear, Srgb };

/// An image on the GPU, and how it is sampled.
struct GpuTexture {
    std::shared_ptr<const GlTexture> image; ///< Null if there is none.
    GLuint sampler = 0;                     ///< Owned by the store.

    void bind(Gl& gl, int unit) const { bindTexture(gl, unit, GL_TEXTURE_2D, image ? image->id() : 0, sampler); }
};

/// Keeps each image on the GPU once for each colour space, with mipmaps, for as long as it is used.
class TextureStore {
public:
    /// What is given in place of a .texture file's stand-in, and how it is sampled.
    struct StandIn {
        std::shared_ptr<LiveImage> image;
        TextureWrap wrap = TextureWrap::Repeat;
        bool smooth = true;
    };
    using StandIns = std::map<const Image*, StandIn>;

    TextureStore(Gl& gl, Diagnostics& diagnostics);

    void setStandIns(StandIns standIns) { m_standIns = std::move(standIns); }

    /// A texture that has no image is white.
    GpuTexture obtain(const Texture& texture, ColorSpace space);
    std::size_t size() const { return m_images.size() + m_standIns.size(); }

private:
    GlTexture upload(const Image& image, ColorSpace space);
    GLuint samplerFor(const Texture& texture);

    Gl* m_gl;
    Diagnostics* m_diagnostics;
    int m_maxSide;
    float m_anisotropy;
    std::shared_ptr<const Image> m_white;
    SharedStore<std::pair<std::shared_ptr<const Image>, ColorSpace>, GlTexture> m_images;
    StandIns m_standIns;
    std::map<std::tuple<TextureWrap, TextureWrap, bool>, GlSampler> m_samplers;
};

} // namespace kiln
