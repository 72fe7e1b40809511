#include "gui/player/HeadlessGl.h"

#include <QVariant>

#define EGL_NO_X11
#include <EGL/egl.h>

#include <QtPlatformHeaders/QEGLNativeContext>

namespace kiln {
namespace {

/// No Qt platform makes a core context without a display, but eglfs adopts one that is made for it.
std::optional<QEGLNativeContext> createEglContext()
{
    qputenv("EGL_PLATFORM", "surfaceless");
    qputenv("EGL_LOG_LEVEL", qgetenv("EGL_LOG_LEVEL").isEmpty() ? "fatal" : qgetenv("EGL_LOG_LEVEL"));
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        return std::nullopt;

    // clang-format off
    constexpr EGLint configWishes[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_STENCIL_SIZE, 8, EGL_NONE};
    constexpr EGLint contextWishes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (!eglChooseConfig(display, configWishes, &config, 1, &count) || count == 0)
        return std::nullopt;
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, contextWishes);
    return context == EGL_NO_CONTEXT ? std::nullopt : std::optional(QEGLNativeContext(context, display));
}

/// Keeps eglfs, which is meant for whole screens, away from the real screen, keyboard and terminal.
void useEglfs()
{
    constexpr std::pair<const char*, const char*> settings[] = {
        {"QT_QPA_PLATFORM", "eglfs"},           {"QT_QPA_EGLFS_INTEGRATION", "none"},
        {"QT_QPA_EGLFS_FB", "/dev/null"},       {"QT_QPA_EGLFS_DISABLE_INPUT", "1"},
        {"QT_QPA_EGLFS_HIDECURSOR", "1"},       {"QT_QPA_EGLFS_DEPTH", "32"},
        {"QT_QPA_EGLFS_WIDTH", "1920"},         {"QT_QPA_EGLFS_HEIGHT", "1080"},
        {"QT_QPA_EGLFS_PHYSICAL_WIDTH", "508"}, {"QT_QPA_EGLFS_PHYSICAL_HEIGHT", "286"},
        {"QT_QPA_NO_SIGNAL_HANDLER", "1"},      {"QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1"},
        {"QT_QPA_PRESERVE_CONSOLE_STATE", "1"},
    };
    for (const auto& [name, value] : settings)
        qputenv(name, value);
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

} // namespace

QVariant HeadlessGl::choosePlatform()
{
    const std::optional<QEGLNativeContext> egl = createEglContext();
    if (egl)
        useEglfs();
    else if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    return egl ? QVariant::fromValue(*egl) : QVariant();
}

} // namespace kiln
