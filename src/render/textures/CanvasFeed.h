#pragma once

#include "core/base/ChangeSet.h"
#include "core/textures/LiveTexture.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

/// Sends the tiles of a canvas that were written.
class CanvasFeed : public TextureFeed {
public:
    explicit CanvasFeed(const LiveTexture& texture) : m_texture(&texture) {}

    bool isDue(float time) override;
    void draw(const TextureFrame& frame, LiveImage& image) override;

private:
    const LiveTexture* m_texture;
    std::shared_ptr<const Canvas> m_canvas; ///< The one that the reader belongs to.
    ChangeSet::Reader m_reader;
    std::vector<std::uint32_t> m_unsent; ///< Tiles.
};

} // namespace kiln
