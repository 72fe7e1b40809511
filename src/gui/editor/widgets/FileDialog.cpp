#include "gui/editor/widgets/FileDialog.h"

#include <QHeaderView>
#include <QScreen>
#include <QSplitter>

namespace kiln {

FileDialog::FileDialog(QWidget* parent, const QString& title, FileMode mode, const QString& project)
    : QFileDialog(parent, title, project)
{
    setFileMode(mode);
    setOption(ShowDirsOnly, mode == Directory);
    resize(QSize(920, 580).boundedTo(screen()->availableSize() * 0.9));

    QList<QUrl> places{QUrl::fromLocalFile(QDir::homePath()), QUrl("file:")}; // The last is "Computer".
    if (QFileInfo::exists(project))
        places.prepend(QUrl::fromLocalFile(project));
    setSidebarUrls(places);

    // The desktop's dialog has neither of these.
    if (auto* splitter = findChild<QSplitter*>())
        splitter->setSizes({width() / 5, width() * 4 / 5});
    if (auto* header = findChild<QHeaderView*>()) {
        header->setStretchLastSection(false);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

QStringList FileDialog::choose()
{
    return exec() == Accepted ? selectedFiles() : QStringList();
}

} // namespace kiln
