#pragma once

#include <QFrame>
#include <QPointer>

class QLabel;

namespace kiln {

class ProjectConflicts;
class Workspace;

/// Shows while any file of the project holds a conflict from a merge, and leads to the ConflictDialog.
class ConflictBanner : public QFrame {
    Q_OBJECT

public:
    explicit ConflictBanner(Workspace& workspace);
    ~ConflictBanner() override;

private:
    void followConflicts();
    void openDialog();

    Workspace* m_workspace;
    ProjectConflicts* m_conflicts;
    QLabel* m_text;
    QPointer<QWidget> m_dialog;
};

} // namespace kiln
