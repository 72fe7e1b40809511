#pragma once

#include "gui/editor/shop/ShopWorker.h"

#include <QDialog>

#include <filesystem>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace kiln {

class FolderField;

/// Edits a folder's package.toml, and publishes the folder. It deletes itself when it closes.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(const std::filesystem::path& project, QWidget* parent);

signals:
    void published(const QString& outcome);

private:
    std::filesystem::path manifestFile() const;
    void readManifest();
    /// Only if the form says something else than the file.
    Result<> writeManifest() const;
    void publish();
    void showFault(const Error& fault);

    ShopWorker m_worker;
    FolderField* m_source;
    FolderField* m_shop;
    QLineEdit* m_name;
    QLineEdit* m_version;
    QComboBox* m_kind;
    QLineEdit* m_summary;
    QLineEdit* m_licence;
    QLineEdit* m_author;
    QLineEdit* m_preview;
    QCheckBox* m_runsPlugins;
    QPlainTextEdit* m_faults;
};

} // namespace kiln
