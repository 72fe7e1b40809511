#include "gui/player/GlSupport.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <cstdio>
#include <cstdlib>

namespace kiln {
namespace {

void printQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtFatalMsg && message.contains("platform plugin")) {
        std::fputs("no display to open a window on; `kiln play --headless` needs none\n", stderr);
        std::_Exit(1);
    }
    if (type == QtFatalMsg && (message.contains("GL") || message.contains("FBConfig"))) {
        std::fprintf(stderr, "%s (%s)\n", noOpenGl().message.c_str(), qUtf8Printable(message));
        std::_Exit(1);
    }
    const QByteArray category(context.category);
    if (type == QtFatalMsg
        || !(category.startsWith("qt.qpa") || category == "qt.glx" || message.startsWith("QStandardPaths")))
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

} // namespace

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
    return format;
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
    const QByteArray name(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();
    return GlDriver{name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software")};
}

void tameQtMessages()
{
    qInstallMessageHandler(printQtMessage);
}

std::unique_ptr<QGuiApplication> makeApplication()
{
    // Qt keeps references to these.
    static int count = 1;
    static char name[] = "kiln";
    static char* arguments[] = {name, nullptr};
    return std::make_unique<QGuiApplication>(count, arguments);
}

std::unique_ptr<QGuiApplication> makeWindowedApplication()
{
    tameQtMessages();
    // Qt would otherwise sleep for 5 ms before each frame.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");
    QCoreApplication::setAttribute(Qt::AA_EnableHighDpiScaling);
    QGuiApplication::setHighDpiScaleFactorRoundingPolicy(Qt::HighDpiScaleFactorRoundingPolicy::PassThrough);
    return makeApplication();
}

} // namespace kiln
