#include "gui/editor/assets/AssetBox.h"

#include "core/base/Text.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FindFiles.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QDir>
#include <QPointer>

namespace kiln {

AssetBox::AssetBox(Workspace& workspace, AssetKind kind, QString emptyText)
    : m_workspace(&workspace)
    , m_kind(kind)
    , m_emptyText(std::move(emptyText))
{
    connect(this, &ChoiceBox::aboutToPopUp, this, &AssetBox::listFiles);
    connect(this, qOverload<int>(&QComboBox::activated), this, &AssetBox::pick);
    setPath({});
}

void AssetBox::setPath(const QString& path)
{
    m_path = path;
    clear();
    addItem(path.isEmpty() ? m_emptyText : QFileInfo(path).fileName(), path);
    setToolTip(plainToolTip(path));
    setStyleFlag(*this, "empty", path.isEmpty());
}

void AssetBox::listFiles()
{
    QStringList paths = findFilesOfKind(QDir(toQt(m_workspace->document().files().root())), m_kind);
    for (const std::string& path : ProjectFiles::libraryFiles()) {
        if (isOfKind(path, m_kind))
            paths << toQt(path);
    }
    if (m_filter)
        paths.erase(std::ranges::remove_if(paths, std::not_fn(m_filter)).begin(), paths.end());
    if (!m_path.isEmpty() && !paths.contains(m_path))
        paths.prepend(m_path);
    clear();
    addItem(m_emptyText, QString(""));
    for (const auto& [text, run] : m_commands)
        addItem(theme::icon("add", theme::accent), text);
    for (const QString& path : paths)
        addItem(path, path);
    addItem(theme::icon("folder"), tr("Browse…"));
    setCurrentIndex(std::max(findData(m_path), 0));
}

void AssetBox::pick(int index)
{
    const QVariant choice = itemData(index);
    setPath(m_path);
    if (choice.isValid()) {
        emit picked(choice.toString());
        return;
    }

    if (index <= std::ssize(m_commands))
        return m_commands[index - 1].second();

    const QPointer<AssetBox> alive(this); // The inspector may be rebuilt while the dialog is open.
    const ProjectFiles files = m_workspace->document().files();
    FileDialog dialog(window(), tr("Choose a File"), QFileDialog::ExistingFile, toQt(files.root()));
    dialog.setNameFilter(fileFilter(tr("Files"), {m_kind}));
    const QString file = dialog.choose().value(0);
    if (alive && !file.isEmpty())
        emit picked(toQt(files.relative(toPath(file))));
}

} // namespace kiln
