#include "gui/editor/assets/Thumbnails.h"

#include "core/project/ProjectFiles.h"
#include "gui/editor/assets/ThumbnailPainter.h"

#include <QDir>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QStandardPaths>

namespace kiln {

Thumbnails::Thumbnails(QObject* parent) : QObject(parent) {}

Thumbnails::~Thumbnails()
{
    m_progress.cancelled = true;
    if (m_thread.isRunning())
        QMetaObject::invokeMethod(&m_worker, [this] { m_painter.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
    m_painter.reset();
}

QPixmap Thumbnails::find(const ProjectFiles& files, const std::string& path, const QString& key)
{
    if (m_byKey.contains(key) || !ThumbnailPainter::canPaint(path))
        return m_byKey.value(key);
    if (!m_surface) {
        m_surface = std::make_unique<QOffscreenSurface>();
        m_surface->create();
        if (QOpenGLContext::supportsThreadedOpenGL()) {
            m_worker.moveToThread(&m_thread);
            m_thread.start(QThread::LowPriority);
        }
    }
    m_byKey.insert(key, {});
    const auto work = [this, files, path, key] {
        const auto deliver = [this, key, picture = fetch(files, path, key)] {
            m_byKey.insert(key, QPixmap::fromImage(picture));
            emit ready();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    QMetaObject::invokeMethod(&m_worker, work, Qt::QueuedConnection);
    return {};
}

QImage Thumbnails::fetch(const ProjectFiles& files, const std::string& path, const QString& key)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails");
    const QString file = folder.filePath(key + ".png");
    if (QImage kept(file); !kept.isNull() || m_progress.cancelled)
        return kept;
    if (!m_painter)
        m_painter = std::make_unique<ThumbnailPainter>(*m_surface, m_progress);
    const QImage picture = m_painter->paint(files, path);
    if (!picture.isNull() && folder.mkpath("."))
        picture.save(file);
    return picture;
}

} // namespace kiln
