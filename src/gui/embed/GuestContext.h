#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPointer>

#include <memory>

namespace kiln {

/// An OpenGL 3.3 context whose textures an application's context can use.
class GuestContext {
public:
    /// Has it be current while it lasts, and then what was current before.
    class Use {
    public:
        explicit Use(GuestContext& guest);
        ~Use();
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;

    private:
        QOpenGLContext* m_before;
        QSurface* m_surface;
    };

    /// Null if the driver has no such context.
    static std::unique_ptr<GuestContext> create(QOpenGLContext& viewer);

    [[nodiscard]] Use use() { return Use(*this); }
    bool sharesWith(QOpenGLContext& viewer) { return QOpenGLContext::areSharing(&m_context, &viewer); }

    // These need it to be current.
    static bool isSoftware();
    /// Returns once other contexts can see what has been drawn.
    void finish();

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
};

} // namespace kiln
