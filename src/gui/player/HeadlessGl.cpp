#include "gui/player/HeadlessGl.h"

#include "gui/player/Application.h"
#include "gui/player/GlSupport.h"
#include "gui/player/text/QtTypesetter.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QVariant>

namespace kiln {

HeadlessGl::HeadlessGl(ApplicationMaker make)
{
    const QVariant adopted = choosePlatform();
    m_application = makeUnscaledApplication(make);
    installTypesetter();

    m_context = std::make_unique<QOpenGLContext>();
    m_context->setFormat(glFormat());
    if (adopted.isValid())
        m_context->setNativeHandle(adopted);
    if (m_context->create() && m_context->format().version() >= glFormat().version()) {
        m_surface = std::make_unique<QOffscreenSurface>();
        m_surface->setFormat(m_context->format());
        m_surface->create();
    }
    if (!m_surface || !m_context->makeCurrent(m_surface.get()))
        m_status = noOpenGl();
}

HeadlessGl::~HeadlessGl() = default;

} // namespace kiln
