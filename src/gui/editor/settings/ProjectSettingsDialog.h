#pragma once

#include "gui/editor/settings/ProjectDraft.h"

#include <QDialog>

class QBoxLayout;

namespace kiln {

class FieldRow;
class Workspace;

/// Edits the open project's project.kiln. Nothing is written before Save.
class ProjectSettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the dialog, or why there can be none, and returns at once.
    static void showFor(Workspace& workspace, QWidget* parent);

    ProjectSettingsDialog(Workspace& workspace, std::unique_ptr<ProjectDraft> draft, QWidget* parent);
    ~ProjectSettingsDialog() override;

    void accept() override;
    /// Asks first, if that would lose changes.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFields(QBoxLayout& column, Workspace& workspace);
    QLayout* makeButtons();
    void refresh();

    std::unique_ptr<ProjectDraft> m_draft;
    std::vector<FieldRow*> m_rows;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace kiln
