#pragma once

#include "core/assets/Importer.h"

#include <QHash>
#include <QPixmap>
#include <QThread>

class QOffscreenSurface;

namespace kiln {

class ProjectFiles;
class ThumbnailPainter;

/// Pictures of files, made on another thread and kept in the user's cache folder.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QObject* parent);
    ~Thumbnails() override;

    /// Null until it is ready, and for a file that has none. `key` must change with all that the picture shows.
    QPixmap find(const ProjectFiles& files, const std::string& path, const QString& key);

signals:
    void ready();

private:
    QImage fetch(const ProjectFiles& files, const std::string& path, const QString& key);

    QHash<QString, QPixmap> m_byKey;
    ImportProgress m_progress;
    std::unique_ptr<QOffscreenSurface> m_surface;
    QThread m_thread;
    QObject m_worker;
    std::unique_ptr<ThumbnailPainter> m_painter; ///< The worker's.
};

} // namespace kiln
