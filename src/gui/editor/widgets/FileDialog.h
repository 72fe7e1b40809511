#pragma once

#include <QFileDialog>

namespace kiln {

/// The desktop's file dialog, or else Qt's own with room for its columns and the project in its sidebar.
class FileDialog : public QFileDialog {
public:
    /// It starts in the `project` folder, which may be empty.
    FileDialog(QWidget* parent, const QString& title, FileMode mode, const QString& project = {});

    /// Waits for the user. Empty if they cancel.
    QStringList choose();
};

} // namespace kiln
