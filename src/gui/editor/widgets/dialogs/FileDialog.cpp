#include "gui/editor/widgets/dialogs/FileDialog.h"

#include "gui/editor/theme/Theme.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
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

void addBrowseButton(QLineEdit& field, const QString& title, const QString& filter, const QString& project)
{
    QAction* browse = field.addAction(theme::icon("folder"), QLineEdit::TrailingPosition);
    browse->setToolTip(title);
    QObject::connect(browse, &QAction::triggered, &field, [&field, title, filter, project] {
        FileDialog dialog(field.window(), title, filter.isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFile,
                          project);
        if (!filter.isEmpty())
            dialog.setNameFilter(filter);
        if (const QFileInfo typed(field.text()); typed.isAbsolute() && typed.exists())
            dialog.setDirectory(typed.isDir() ? typed.filePath() : typed.path());
        field.setText(dialog.choose().value(0, field.text()));
    });
}

} // namespace kiln
