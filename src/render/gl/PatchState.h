#pragma once

#include "render/gl/Gl.h"

#include <array>

namespace kiln {

/// What OpenGL must be told before it draws patches. Only for a driver that has tessellation.
class PatchState {
public:
    /// `level` counts only for a program with no control stage. A patch of two corners becomes one line.
    PatchState(int corners, float level);

    void apply() const;

private:
    // These are newer than Gl.
    PFNGLPATCHPARAMETERIPROC m_setInteger;
    PFNGLPATCHPARAMETERFVPROC m_setFloats;
    int m_corners;
    std::array<GLfloat, 4> m_levels;
};

} // namespace kiln
