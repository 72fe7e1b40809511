#include "render/textures/CanvasFeed.h"

#include "core/textures/Canvas.h"
#include "render/RenderTypes.h"
#include "render/store/LiveImage.h"

namespace kiln {

bool CanvasFeed::isDue(float /*time*/)
{
    const std::shared_ptr<const Canvas>& canvas = std::get<LiveTexture::Pixels>(m_texture->source).canvas;
    if (!canvas || canvas->size() != m_texture->size)
        return false;
    if (std::exchange(m_canvas, canvas) != canvas) {
        m_reader = {};
        m_unsent.clear();
    }
    canvas->changedTiles().drain(m_reader, [this](std::uint32_t tile) { m_unsent.push_back(tile); });
    return !m_unsent.empty();
}

void CanvasFeed::draw(const TextureFrame& frame, LiveImage& image)
{
    for (const std::uint32_t tile : m_unsent) {
        const glm::ivec2 corner = m_canvas->cornerOf(tile);
        const glm::ivec2 extent = glm::min(m_canvas->size() - corner, Canvas::tileSide);
        image.upload(m_canvas->image(), corner, extent);
        frame.stats.bytesUploaded += std::size_t{4} * extent.x * extent.y;
    }
    m_unsent.clear();
}

} // namespace kiln
