#include "render/gl/Gl.h"

#include "core/base/Text.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace kiln {

Result<Gl*> currentGl()
{
    QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context)
        return Error{{}, "Kiln needs OpenGL 3.3, and no OpenGL context could be made"};

    const bool recentEnough = !context->isOpenGLES() && context->format().version() >= qMakePair(3, 3);
    Gl* gl = recentEnough ? context->versionFunctions<Gl>() : nullptr;
    if (gl && gl->initializeOpenGLFunctions())
        return gl;

    const auto text = [context](GLenum name) {
        const GLubyte* value = context->functions()->glGetString(name);
        return value ? reinterpret_cast<const char*>(value) : "unknown";
    };
    return Error{{},
                 concat("Kiln needs OpenGL 3.3, but the driver offers ", text(GL_VERSION), " on ", text(GL_RENDERER))};
}

int glInteger(Gl& gl, GLenum name)
{
    GLint value = 0;
    gl.glGetIntegerv(name, &value);
    return value;
}

void resetGlState(Gl& gl)
{
    for (const GLenum capability :
         {GL_BLEND, GL_COLOR_LOGIC_OP, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_DEPTH_TEST, GL_FRAMEBUFFER_SRGB, GL_LINE_SMOOTH,
          GL_POLYGON_OFFSET_FILL, GL_PRIMITIVE_RESTART, GL_PROGRAM_POINT_SIZE, GL_RASTERIZER_DISCARD,
          GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK, GL_SCISSOR_TEST, GL_STENCIL_TEST,
          GL_TEXTURE_CUBE_MAP_SEAMLESS})
        gl.glDisable(capability);
    gl.glEnable(GL_MULTISAMPLE);
    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.glBlendEquation(GL_FUNC_ADD);
    gl.glBlendFunc(GL_ONE, GL_ZERO);
    gl.glDepthMask(GL_TRUE);
    gl.glDepthFunc(GL_LESS);
    gl.glDepthRange(0.0, 1.0);
    gl.glClearDepth(1.0);
    gl.glStencilMask(~0U);
    gl.glClearStencil(0);
    gl.glCullFace(GL_BACK);
    gl.glFrontFace(GL_CCW);
    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl.glLineWidth(1.0f);
    gl.glPointSize(1.0f);

    for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS, GL_UNPACK_ROW_LENGTH,
                              GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS})
        gl.glPixelStorei(name, 0);
    gl.glPixelStorei(GL_PACK_ALIGNMENT, 4);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl.glBindVertexArray(0);
    for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER})
        gl.glBindBuffer(target, 0);
    gl.glActiveTexture(GL_TEXTURE0);
}

void setEnabled(Gl& gl, GLenum capability, bool enabled)
{
    if (enabled)
        gl.glEnable(capability);
    else
        gl.glDisable(capability);
}

void bindTexture(Gl& gl, int unit, GLenum target, GLuint texture, GLuint sampler)
{
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    gl.glBindTexture(target, texture);
    gl.glBindSampler(unit, sampler);
}

} // namespace kiln
