#pragma once

#include "gui/editor/export/ExportProcess.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QTextEdit;

namespace kiln {

class ExportForm;
class Workspace;

/// Exports the open project, and shows what became of that.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the dialog, or why there can be none, and returns at once. `saveAll` says whether the export may start.
    static void showFor(Workspace& workspace, std::function<bool()> saveAll, QWidget* parent);

    ExportDialog(Workspace& workspace, std::function<bool()> saveAll, QWidget* parent);

    /// While an export is under way, this stops it instead.
    void reject() override;

private:
    QLayout* makeHeading();
    QLayout* makeButtons();
    void showHeading();
    void showLack();
    void setStatus(const QString& text, const char* role);
    void start();
    void addMessage(const Diagnostic& diagnostic);
    void finish(const ExportProcess::Outcome& outcome);
    void setRunning(bool isRunning);

    Workspace* m_workspace;
    std::function<bool()> m_saveAll;
    ExportProcess* m_process;
    QLabel* m_heading;
    ExportForm* m_form;
    QProgressBar* m_progress;
    QLabel* m_status;
    QTextEdit* m_report;
    QPushButton* m_play = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_export = nullptr;
    QPushButton* m_close = nullptr;
    QString m_exported;
    bool m_isStopping = false;
};

} // namespace kiln
