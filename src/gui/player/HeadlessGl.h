#pragma once

#include "core/base/Result.h"

#include "gui/player/Application.h"

class QOffscreenSurface;
class QOpenGLContext;
class QVariant;

namespace kiln {

/// Qt, and a current OpenGL context, for a program with no window. On Linux it needs no display.
/// It makes the QGuiApplication, so there must be none yet.
class HeadlessGl {
public:
    explicit HeadlessGl(ApplicationMaker make = makeApplication<QGuiApplication>);
    ~HeadlessGl();

    /// Why there is no context, if so. Qt itself works either way.
    const Result<>& status() const { return m_status; }

private:
    /// Before Qt starts. Gives the system's own context if Qt is to adopt one.
    static QVariant choosePlatform();

    std::unique_ptr<QGuiApplication> m_application;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    Result<> m_status;
};

} // namespace kiln
