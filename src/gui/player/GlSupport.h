#pragma once

#include "core/base/Result.h"

class QSurfaceFormat;

namespace kiln {

struct ProjectSettings;

inline constexpr int antialiasingSamples = 4;

Error noOpenGl();

/// OpenGL 3.3 core or newer, with a depth buffer.
QSurfaceFormat glFormat();

struct GlDriver {
    bool isSoftware = false; ///< It draws on the CPU, where anti-aliasing is slow.

    /// For a game that is played in real time; 0 for no anti-aliasing.
    int samplesFor(const ProjectSettings& settings) const;
};

/// Tries that format on the display, because a Qt window that gets no context cannot recover.
Result<GlDriver> probeGlDriver();

} // namespace kiln
