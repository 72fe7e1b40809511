#include "render/textures/ForeignFeed.h"

#include "core/base/Diagnostics.h"
#include "render/RenderTypes.h"
#include "render/shader/Bindings.h"
#include "render/store/LiveImage.h"
#include "render/store/Stores.h"

namespace kiln {

ForeignFeed::ForeignFeed(Stores& stores, const LiveTexture& texture)
    : m_stores(&stores)
    , m_texture(&texture)
    , m_cover(stores)
{}

bool ForeignFeed::isDue(float /*time*/)
{
    source().wasSeen = true;
    return source().framebuffer != 0 && source().pictures != m_copied;
}

void ForeignFeed::draw(const TextureFrame& /*frame*/, LiveImage& image)
{
    m_copied = source().pictures;
    const glm::ivec2 size = image.size();
    if (!source().hasAlpha)
        return image.copyFrom(source().framebuffer, {0, size.y}, {size.x, 0});

    Gl& gl = m_stores->gl;
    if (!Framebuffer::sized(gl, m_straight, size, {.depth = false}, m_stores->diagnostics))
        return;
    m_cover.aimAt({m_straight->id(), size});
    if (!m_cover.use("cover/panel.frag", source().texture))
        return;
    gl.glActiveTexture(GL_TEXTURE0 + FirstCustomUnit);
    gl.glGenerateMipmap(GL_TEXTURE_2D);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    m_cover.draw();
    image.copyFrom(m_straight->id(), {0, 0}, size);
}

} // namespace kiln
