#pragma once

#include "core/base/Result.h"

#include <QOpenGLFunctions_3_3_Core>

namespace kiln {

using Gl = QOpenGLFunctions_3_3_Core;

/// The functions of the current context, which owns them.
/// Fails, saying what the driver offers, if no context is current or it is older than 3.3.
Result<Gl*> currentGl();

/// One of the driver's limits, or a piece of its state.
int glInteger(Gl& gl, GLenum name);

/// Puts back OpenGL's defaults for all the state that affects drawing and pixel transfers, whoever changed it.
/// Framebuffer, viewport, program and texture bindings are left alone.
void resetGlState(Gl& gl);

void setEnabled(Gl& gl, GLenum capability, bool enabled);

/// Makes `unit` the active one and binds a texture and a sampler to it.
void bindTexture(Gl& gl, int unit, GLenum target, GLuint texture, GLuint sampler = 0);

} // namespace kiln
