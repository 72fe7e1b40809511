#pragma once

#include <QLineEdit>

#include <filesystem>

namespace kiln {

/// A field for a folder or an address, with a button that browses for a folder.
class FolderField : public QLineEdit {
    Q_OBJECT

public:
    FolderField(const QString& name, const QString& hint, std::filesystem::path project);

    /// An address or nothing as it was typed, and a folder as a whole path, counted from the project's.
    std::string place() const;

private:
    std::filesystem::path m_project;
};

} // namespace kiln
