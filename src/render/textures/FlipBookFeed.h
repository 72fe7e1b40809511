#pragma once

#include "core/textures/LiveTexture.h"
#include "render/store/TextureStore.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

struct Stores;

/// Copies one cell out of a sheet that stays on the GPU. The cell has edges and mipmaps of its own, so no filter can
/// reach its neighbours.
class FlipBookFeed : public TextureFeed {
public:
    FlipBookFeed(Stores& stores, const LiveTexture& texture);

    bool isDue(float time) override;
    bool isAnimated() const override { return source().isPlaying; }
    void draw(const TextureFrame& frame, LiveImage& image) override;

private:
    const LiveTexture::Cell& source() const { return std::get<LiveTexture::Cell>(m_texture->source); }
    void takeSheet();

    Stores* m_stores;
    const LiveTexture* m_texture;
    LiveTexture::Cell m_shown;
    GpuTexture m_sheet;
    GlFramebuffer m_reader;
    glm::dvec2 m_scale{1.0}; ///< Below 1 if the sheet was too large for the driver.
};

} // namespace kiln
