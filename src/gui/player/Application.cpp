#include "gui/player/Application.h"

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/project/ExportNote.h"
#include "core/system/System.h"
#include "gui/player/GlSupport.h"

#include <QGuiApplication>
#include <QIcon>

#include <algorithm>
#include <cstdlib>

namespace kiln {
namespace {

bool isChatter(const QByteArray& category, const QString& message)
{
    constexpr std::array openings{"QStandardPaths", "eglconvenience", "Running on a software rasterizer"};
    return category.startsWith("qt.qpa") || category == "qt.glx"
           || std::ranges::any_of(openings, [&message](const char* each) { return message.startsWith(each); });
}

void printQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtFatalMsg && message.contains("platform plugin")) {
        os::writeError(concat("no display to open a window on; `", runningExport() ? "" : "kiln ",
                              "play --headless` needs none\n"));
        std::_Exit(1);
    }
    if (type == QtFatalMsg && (message.contains("GL") || message.contains("FBConfig"))) {
        os::writeError(concat(noOpenGl().message, " (", message.toStdString(), ")\n"));
        std::_Exit(1);
    }
    if (type == QtFatalMsg || !isChatter(context.category, message))
        os::writeError(message.toStdString() + '\n');
}

} // namespace

std::unique_ptr<QGuiApplication> makeUnscaledApplication(ApplicationMaker make)
{
    qInstallMessageHandler(printQtMessage);
    for (const char* name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS"})
        qunsetenv(name);
    QCoreApplication::setAttribute(Qt::AA_DisableHighDpiScaling);
    return make();
}

std::unique_ptr<QGuiApplication> makeWindowedApplication(ApplicationMaker make)
{
    qInstallMessageHandler(printQtMessage);
    // Qt would otherwise sleep for 5 ms before each frame.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");
    QCoreApplication::setAttribute(Qt::AA_EnableHighDpiScaling);
    QGuiApplication::setHighDpiScaleFactorRoundingPolicy(Qt::HighDpiScaleFactorRoundingPolicy::PassThrough);
    std::unique_ptr<QGuiApplication> application = make();

    // Where the desktop sets no scale, Qt works one out from the screen's size. One like 1.04 only blurs.
    const qreal forced = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    const qreal scale = application->devicePixelRatio() / (forced > 0 ? forced : 1.0);
    if (scale < 1.2 && !qFuzzyCompare(scale, 1.0)) {
        application.reset();
        QCoreApplication::setAttribute(Qt::AA_DisableHighDpiScaling); // QT_SCALE_FACTOR still counts.
        application = make();
    }
    const std::filesystem::path icon = runningExport() ? exportPath("icon.png") : dataPath("assets/icon.svg");
    QGuiApplication::setWindowIcon(QIcon(QString::fromStdString(icon.string())));
    return application;
}

} // namespace kiln
