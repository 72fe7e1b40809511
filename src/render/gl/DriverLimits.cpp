#include "render/gl/DriverLimits.h"

#include "render/gl/Gl.h"

#include <QOpenGLContext>

namespace kiln {

DriverLimits DriverLimits::current()
{
    Gl& gl = **currentGl();
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    const bool tessellates = context.format().majorVersion() >= 4 || context.hasExtension("GL_ARB_tessellation_shader");
    const auto ifTessellating = [&](GLenum name) { return tessellates ? glInteger(gl, name) : 0; };
    return {
        .hasTessellation = tessellates,
        .geometryVertices = glInteger(gl, GL_MAX_GEOMETRY_OUTPUT_VERTICES),
        .geometryComponents = glInteger(gl, GL_MAX_GEOMETRY_TOTAL_OUTPUT_COMPONENTS),
        .samplers = {glInteger(gl, GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS),
                     ifTessellating(GL_MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS),
                     ifTessellating(GL_MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS),
                     glInteger(gl, GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS), glInteger(gl, GL_MAX_TEXTURE_IMAGE_UNITS)},
        .textureUnits = glInteger(gl, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS),
    };
}

} // namespace kiln
