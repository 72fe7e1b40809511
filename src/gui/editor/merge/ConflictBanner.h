#pragma once

#include "gui/editor/widgets/Banner.h"

#include <QPointer>

namespace kiln {

class ProjectConflicts;
class Workspace;

/// Shows while any file of the project holds a conflict from a merge, and leads to the ConflictDialog.
class ConflictBanner : public Banner {
    Q_OBJECT

public:
    explicit ConflictBanner(Workspace& workspace);
    ~ConflictBanner() override;

private:
    void followConflicts();
    void openDialog();

    Workspace* m_workspace;
    ProjectConflicts* m_conflicts;
    QPointer<QWidget> m_dialog;
};

} // namespace kiln
