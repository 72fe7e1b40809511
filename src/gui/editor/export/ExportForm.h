#pragma once

#include <QWidget>

#include <filesystem>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace kiln {

struct ExportOptions;

/// The choices of an export. They are the user's own, and are remembered for each project.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(std::filesystem::path project);

    ExportOptions options() const;
    /// What is still to be chosen. Empty if nothing is.
    QString lack() const;
    void remember() const;

signals:
    void changed();

private:
    QString settingsGroup() const;
    void recall();
    void followPlatform();
    /// Has the output's name say the platform, the kind and the format, unless the user has named it otherwise.
    void renameOutput();
    QString usualName() const;
    void chooseOutput();

    std::filesystem::path m_project;
    QComboBox* m_platform;
    QLineEdit* m_template;
    QComboBox* m_kind;
    QComboBox* m_format;
    QLineEdit* m_output;
    QCheckBox* m_tests;
    QLineEdit* m_recording;
    QCheckBox* m_forces;
    QString m_usualName; ///< As of the last change.
};

} // namespace kiln
