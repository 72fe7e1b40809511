#include "render/gl/PatchState.h"

#include <QOpenGLContext>

namespace kiln {
namespace {

template <class Function> Function driverFunction(const char* name)
{
    return reinterpret_cast<Function>(QOpenGLContext::currentContext()->getProcAddress(name));
}

} // namespace

PatchState::PatchState(int corners, float level)
    : m_setInteger(driverFunction<PFNGLPATCHPARAMETERIPROC>("glPatchParameteri"))
    , m_setFloats(driverFunction<PFNGLPATCHPARAMETERFVPROC>("glPatchParameterfv"))
    , m_corners(corners)
    , m_levels{corners == 2 ? 1.0f : level, level, level, level} // For isolines, the first is the number of lines.
{}

void PatchState::apply() const
{
    m_setInteger(GL_PATCH_VERTICES, m_corners);
    m_setFloats(GL_PATCH_DEFAULT_OUTER_LEVEL, m_levels.data());
    m_setFloats(GL_PATCH_DEFAULT_INNER_LEVEL, m_levels.data());
}

} // namespace kiln
