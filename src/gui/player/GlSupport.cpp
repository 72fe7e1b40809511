#include "gui/player/GlSupport.h"

#include "core/base/Text.h"
#include "core/project/Project.h"
#include "core/system/System.h"
#include "render/gl/Driver.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace kiln {

Error noOpenGl()
{
    return {{}, "no usable OpenGL: Kiln needs a driver for OpenGL 3.3 core or newer"};
}

QSurfaceFormat glFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8); // Qt Quick asks for one.
    return format;
}

int GlDriver::samplesFor(const ProjectSettings& settings) const
{
    const bool isWanted =
        settings.antialiasing == Antialiasing::On || (settings.antialiasing == Antialiasing::Auto && !isSoftware);
    return isWanted ? antialiasingSamples : 0;
}

Result<GlDriver> probeGlDriver()
{
    QOpenGLContext context;
    context.setFormat(glFormat());
    if (!context.create() || context.format().version() < glFormat().version())
        return noOpenGl();
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface))
        return noOpenGl();
    const Result<Gl*> gl = currentGl();
    if (!gl)
        return gl.error();
    const auto told = [&gl](GLenum name) { return reinterpret_cast<const char*>((*gl)->glGetString(name)); };
    os::writeLog(concat("OpenGL ", told(GL_VERSION), " on ", told(GL_RENDERER), '\n'));
    const GlDriver driver{isSoftwareRasteriser(**gl)};
    context.doneCurrent();
    return driver;
}

} // namespace kiln
