#pragma once

#include "core/reflect/TypeInfo.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"

namespace kiln {

class Workspace;

/// Picks one of the project's or the library's files of one kind, from a list or through a file dialog.
class AssetBox : public ChoiceBox {
    Q_OBJECT

public:
    /// `emptyText` stands for the empty path.
    AssetBox(Workspace& workspace, AssetKind kind, QString emptyText);

    void setPath(const QString& path);
    /// Leaves the files that it refuses out of the list. Browsing still reaches them.
    void setFilter(std::function<bool(const QString& path)> filter) { m_filter = std::move(filter); }
    /// An entry above the files, such as one that makes a new file.
    void addCommand(const QString& text, std::function<void()> run) { m_commands.emplace_back(text, std::move(run)); }

signals:
    /// Relative to the project. The box goes on showing what setPath() gave it.
    void picked(const QString& path);

private:
    void listFiles();
    void pick(int index);

    Workspace* m_workspace;
    AssetKind m_kind;
    QString m_emptyText;
    QString m_path;
    std::function<bool(const QString&)> m_filter;
    std::vector<std::pair<QString, std::function<void()>>> m_commands;
};

} // namespace kiln
