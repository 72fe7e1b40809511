#pragma once

#include "core/base/Result.h"

#include "gui/player/Application.h"

class QOffscreenSurface;
class QOpenGLContext;

namespace kiln {

/// Qt, and a current OpenGL context, for a program with no window. It needs no display.
/// It makes the QGuiApplication, so there must be none yet.
class HeadlessGl {
public:
    explicit HeadlessGl(ApplicationMaker make = makeApplication<QGuiApplication>);
    ~HeadlessGl();

    /// Why there is no context, if so. Qt itself works either way.
    const Result<>& status() const { return m_status; }

private:
    std::unique_ptr<QGuiApplication> m_application;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    Result<> m_status;
};

} // namespace kiln
