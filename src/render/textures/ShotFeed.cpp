#include "render/textures/ShotFeed.h"

#include "core/base/Diagnostics.h"
#include "core/draw/DrawList.h"
#include "render/store/LiveImage.h"
#include "render/store/Stores.h"
#include "render/textures/ImagesInView.h"

namespace kiln {

ShotFeed::ShotFeed(Stores& stores, const LiveTexture& texture)
    : m_stores(&stores)
    , m_texture(&texture)
    , m_pass(stores.gl)
{}

bool ShotFeed::isDue(float /*time*/)
{
    return source().number != m_drawn && !(source().isElsewhere && source().elsewhere.expired());
}

RecycledVector<const Image*> ShotFeed::inputs(const TextureFrame& frame) const
{
    if (source().isElsewhere)
        return {};
    return standInsInView(frame, view(), {viewport().z, viewport().w});
}

glm::ivec4 ShotFeed::viewport() const
{
    constexpr float longestSide = 16384.0f; // What drivers for OpenGL 3.3 allow a viewport.
    const glm::vec4 window = source().window;
    const glm::vec2 share = glm::max(glm::vec2(window.z - window.x, window.w - window.y), 1e-6f);
    const glm::vec2 whole = glm::clamp(glm::vec2(m_texture->size) / share, 1.0f, longestSide);
    return glm::round(glm::vec4(-glm::vec2(window) * whole, whole));
}

View ShotFeed::view() const
{
    View stretched = source().view;
    stretched.stretch = static_cast<float>(viewport().z) / static_cast<float>(viewport().w) / source().aspect;
    return stretched;
}

void ShotFeed::draw(const TextureFrame& frame, LiveImage& image)
{
    if (source().isElsewhere && !frame.drawsOtherScenes)
        return;
    m_drawn = source().number;
    const glm::ivec2 size = m_texture->size;
    if (!m_picture) {
        Result<Framebuffer> made = Framebuffer::create(m_stores->gl, size, {});
        if (!made)
            return m_stores->diagnostics.error({{m_texture->file}, made.error().message});
        m_picture = std::move(*made);
    }

    const RenderOptions options{
        .filters = false, .background = source().background, .viewport = viewport(), .drawsOtherScenes = false};
    if (const std::shared_ptr<const DrawList> other = source().elsewhere.lock()) {
        if (const Result<> drawn = drawElsewhere(*other, options); !drawn)
            return m_stores->diagnostics.error({{m_texture->file}, drawn.error().message});
    } else {
        frame.drawScene(m_pass, view(), {m_picture->id(), size}, options);
    }
    const int left = source().isMirrored ? size.x : 0;
    image.copyFrom(m_picture->id(), {left, size.y}, {size.x - left, 0});
}

Result<> ShotFeed::drawElsewhere(const DrawList& list, const RenderOptions& options)
{
    // A Renderer knows its list by the address, which a later scene may have too.
    if (!m_other || m_otherList.lock().get() != &list) {
        Result<std::unique_ptr<Renderer>> made = Renderer::create(m_stores->diagnostics);
        if (!made)
            return made.error();
        m_other = std::move(*made);
        m_otherList = source().elsewhere;
    }
    m_other->draw(list, view(), {m_picture->id(), m_texture->size}, options);
    return {};
}

} // namespace kiln
