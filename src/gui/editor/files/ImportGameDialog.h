#pragma once

#include <QDialog>
#include <QProcess>

#include <filesystem>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace kiln {

class ImportReportView;

/// Asks for a .blend file and a folder, has `kiln import` convert it, and shows the report. It is accepted if the user
/// then wants to open the project.
class ImportGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportGameDialog(QWidget* parent);
    ~ImportGameDialog() override;

    std::filesystem::path projectFolder() const;

private:
    QWidget* makeForm();
    void suggestFolder();
    void start();
    void finish();
    void setBusy(bool isBusy);

    QLineEdit* m_file;
    QLineEdit* m_folder;
    QWidget* m_form;
    QProgressBar* m_progress;
    QLabel* m_error;
    ImportReportView* m_report;
    QPushButton* m_go = nullptr;
    QPushButton* m_leave = nullptr;
    QString m_suggestion;
    QProcess m_process; ///< A damaged file can then cost the editor nothing.
};

} // namespace kiln
