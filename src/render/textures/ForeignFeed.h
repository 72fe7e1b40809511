#pragma once

#include "core/textures/LiveTexture.h"
#include "render/gl/Framebuffer.h"
#include "render/pass/Cover.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

/// Copies a picture that something other than the renderer has drawn.
class ForeignFeed : public TextureFeed {
public:
    ForeignFeed(Stores& stores, const LiveTexture& texture);

    bool isDue(float time) override;
    void draw(const TextureFrame& frame, LiveImage& image) override;

private:
    const LiveTexture::Foreign& source() const { return std::get<LiveTexture::Foreign>(m_texture->source); }

    Stores* m_stores;
    const LiveTexture* m_texture;
    Cover m_cover;
    std::optional<Framebuffer> m_straight; ///< For a picture with alpha.
    std::uint64_t m_copied = 0;
};

} // namespace kiln
