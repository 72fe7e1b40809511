#pragma once

#include <QFileDialog>

class QLineEdit;

namespace kiln {

/// The desktop's file dialog, or else Qt's own with room for its columns and the project in its sidebar.
class FileDialog : public QFileDialog {
public:
    /// It starts in the `project` folder, which may be empty.
    FileDialog(QWidget* parent, const QString& title, FileMode mode, const QString& project = {});

    /// Waits for the user. Empty if they cancel.
    QStringList choose();
};

/// Gives a field a button that fills it with a file that passes `filter`, or with a folder if that is empty.
void addBrowseButton(QLineEdit& field, const QString& title, const QString& filter = {}, const QString& project = {});

} // namespace kiln
