#pragma once

#include "core/base/Diagnostics.h"
#include "import/ImportProcess.h"

#include <QImage>

class QOffscreenSurface;
class QOpenGLContext;

namespace kiln {

class ProjectFiles;
class Renderer;

/// Makes a small picture of a file. Use and destroy it on one thread, which may be any.
class ThumbnailPainter {
public:
    static constexpr int size = 128;

    /// Setting `progress.cancelled` ends a wait for a file.
    ThumbnailPainter(QOffscreenSurface& surface, ImportProgress& progress);
    ~ThumbnailPainter();

    static bool canPaint(const std::string& path);
    /// Null if the file is damaged or shows nothing.
    QImage paint(const ProjectFiles& files, const std::string& path);

private:
    QImage paintImage(const std::filesystem::path& file);
    QImage paintStaged(const ProjectFiles& files, const std::string& path);
    bool prepareRenderer();

    QOffscreenSurface* m_surface;
    ImportProgress* m_progress;
    ImportProcess m_importer;
    Diagnostics m_faults; ///< They are said where the file is used.
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace kiln
