#pragma once

#include "core/reflect/TypeInfo.h"
#include "gui/editor/widgets/ChoiceBox.h"

namespace kiln {

class Workspace;

/// Picks one of the project's or the library's files of one kind, from a list or through a file dialog.
class AssetBox : public ChoiceBox {
    Q_OBJECT

public:
    /// `emptyText` stands for the empty path.
    AssetBox(Workspace& workspace, AssetKind kind, QString emptyText);

    void setPath(const QString& path);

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
};

} // namespace kiln
