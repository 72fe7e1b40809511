#pragma once

#include "core/formats/MergeConflict.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace kiln {

class ProjectConflicts;
class Workspace;

/// Lists the conflicts with both versions, and lets the user pick. It is not modal, so the scene can be looked at.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(Workspace& workspace, ProjectConflicts& conflicts, QWidget* parent);

private:
    struct Column {
        QPlainTextEdit* value = nullptr;
        QPushButton* pick = nullptr;
        QPushButton* pickAll = nullptr;
    };

    QLayout* makeColumn(MergeSide side);
    QLayout* makeButtonRow();
    void fill();
    void showSelected();
    std::vector<MergeConflict> selected() const;
    void pick(const std::vector<MergeConflict>& conflicts, MergeSide side);
    Column& columnOf(MergeSide side) { return m_columns[side == MergeSide::Mine ? 0 : 1]; }

    Workspace* m_workspace;
    ProjectConflicts* m_conflicts;
    QTreeWidget* m_list;
    QLabel* m_explanation;
    std::array<Column, 2> m_columns;
};

} // namespace kiln
