#pragma once

#include "core/base/Result.h"

#include <memory>

class QGuiApplication;
class QSurfaceFormat;

namespace kiln {

inline constexpr int antialiasingSamples = 4;

Error noOpenGl();

/// OpenGL 3.3 core or newer, with a depth buffer.
QSurfaceFormat glFormat();

struct GlDriver {
    bool isSoftware = false; ///< It draws on the CPU, where anti-aliasing is slow.
};

/// Tries that format on the display, because a Qt window that gets no context cannot recover.
Result<GlDriver> probeGlDriver();

/// Qt aborts when it cannot reach a display or its OpenGL. This makes that a message and exit status 1, and drops
/// the chatter that says nothing to a user. Call it before making the application.
void tameQtMessages();

/// An application that takes no arguments, on whatever platform the environment names.
std::unique_ptr<QGuiApplication> makeApplication();

/// The same, with tamed messages, and following the display's scale exactly.
std::unique_ptr<QGuiApplication> makeWindowedApplication();

} // namespace kiln
