#include "gui/embed/GuestContext.h"

#include "gui/player/GlSupport.h"
#include "render/gl/Driver.h"

#include <QOpenGLFunctions>

namespace kiln {

GuestContext::Use::Use(GuestContext& guest)
    : m_before(QOpenGLContext::currentContext())
    , m_surface(m_before ? m_before->surface() : nullptr)
{
    guest.m_context.makeCurrent(&guest.m_surface);
}

GuestContext::Use::~Use()
{
    if (m_before)
        m_before->makeCurrent(m_surface);
    else if (QOpenGLContext* own = QOpenGLContext::currentContext())
        own->doneCurrent();
}

std::unique_ptr<GuestContext> GuestContext::create(QOpenGLContext& viewer)
{
    auto guest = std::make_unique<GuestContext>();
    guest->m_context.setFormat(glFormat());
    guest->m_context.setShareContext(&viewer);
    guest->m_context.setScreen(viewer.screen());
    if (!guest->m_context.create() || guest->m_context.format().version() < glFormat().version()
        || !guest->sharesWith(viewer))
        return nullptr;
    guest->m_surface.setFormat(guest->m_context.format());
    guest->m_surface.create();
    return guest;
}

bool GuestContext::isSoftware()
{
    const Result<Gl*> gl = currentGl();
    return gl && isSoftwareRasteriser(**gl);
}

void GuestContext::finish()
{
    m_context.functions()->glFinish();
}

} // namespace kiln
