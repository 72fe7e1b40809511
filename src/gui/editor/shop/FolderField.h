#pragma once

#include <QWidget>

#include <filesystem>

class QLineEdit;

namespace kiln {

/// A field for a folder or an address, with a button that browses for a folder.
class FolderField : public QWidget {
    Q_OBJECT

public:
    FolderField(const QString& name, const QString& hint, std::filesystem::path project);

    QLineEdit& line() const { return *m_line; }
    /// An address or nothing as it was typed, and a folder as a whole path, counted from the project's.
    std::string place() const;

private:
    QLineEdit* m_line;
    std::filesystem::path m_project;
};

} // namespace kiln
