#include "render/textures/FlipBookFeed.h"

#include "render/store/LiveImage.h"
#include "render/store/Stores.h"

namespace kiln {

FlipBookFeed::FlipBookFeed(Stores& stores, const LiveTexture& texture)
    : m_stores(&stores)
    , m_texture(&texture)
    , m_reader(stores.gl)
{}

bool FlipBookFeed::isDue(float /*time*/)
{
    return source().sheet && (source().sheet != m_shown.sheet || source().corner != m_shown.corner);
}

void FlipBookFeed::draw(const TextureFrame& /*frame*/, LiveImage& image)
{
    if (std::exchange(m_shown, source()).sheet != source().sheet)
        takeSheet();
    image.copyFrom(m_reader.id(), glm::ceil(m_scale * glm::dvec2(m_shown.corner)),
                   glm::floor(m_scale * glm::dvec2(m_shown.corner + image.size())));
}

void FlipBookFeed::takeSheet()
{
    Gl& gl = m_stores->gl;
    m_sheet = m_stores->textures.obtain({.image = m_shown.sheet}, ColorSpace::Linear);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, m_reader.id());
    gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_sheet.image->id(), 0);

    const glm::dvec2 size(m_shown.sheet->width, m_shown.sheet->height);
    m_scale = glm::min(size, static_cast<double>(glInteger(gl, GL_MAX_TEXTURE_SIZE))) / size;
}

} // namespace kiln
