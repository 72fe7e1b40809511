#include "render/textures/CameraFeed.h"

#include "core/base/Diagnostics.h"
#include "core/draw/DrawList.h"
#include "render/store/LiveImage.h"
#include "render/store/Stores.h"
#include "render/textures/ImagesInView.h"

namespace kiln {

CameraFeed::CameraFeed(Stores& stores, const LiveTexture& texture)
    : m_stores(&stores)
    , m_texture(&texture)
    , m_pass(stores.gl)
{}

void CameraFeed::prepare()
{
    if (source().fault)
        m_stores->diagnostics.warning(*source().fault);
}

bool CameraFeed::isDue(float time)
{
    prepare();
    // With no limit it follows every frame, as the editor moves things while no time passes.
    return source().view && (source().rate <= 0.0f || m_pace.isNewStep(time, source().rate));
}

RecycledVector<const Image*> CameraFeed::inputs(const TextureFrame& frame) const
{
    return standInsInView(frame, *source().view, m_texture->size);
}

void CameraFeed::draw(const TextureFrame& frame, LiveImage& image)
{
    m_pace.note(frame.list.time, source().rate);
    if (const Result<> made = makeTargets(); !made)
        return m_stores->diagnostics.error({{m_texture->file}, made.error().message});

    Gl& gl = m_stores->gl;
    const glm::ivec2 size = m_texture->size;
    frame.drawScene(m_pass, *source().view, {m_picture->id(), size}, {});
    if (m_resolved) {
        gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved->id());
        gl.glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    image.copyFrom((m_resolved ? m_resolved : m_picture)->id(), {0, size.y}, {size.x, 0});
}

Result<> CameraFeed::makeTargets()
{
    constexpr int smoothSamples = 4;
    const bool antialias = source().antialias;
    if (m_picture && m_resolved.has_value() == antialias)
        return {};
    m_picture.reset();
    m_resolved.reset();
    if (antialias) {
        Result<Framebuffer> resolved = Framebuffer::create(m_stores->gl, m_texture->size, {.depth = false});
        if (!resolved)
            return resolved.error();
        m_resolved = std::move(*resolved);
    }
    Result<Framebuffer> picture =
        Framebuffer::create(m_stores->gl, m_texture->size, {.samples = antialias ? smoothSamples : 1});
    if (!picture)
        return picture.error();
    m_picture = std::move(*picture);
    return {};
}

} // namespace kiln
