#pragma once

#include "gui/editor/tree/ObjectMark.h"

#include <QWidget>

#include <unordered_set>

class QLineEdit;
class QMenu;
class QSortFilterProxyModel;
class QToolButton;
class QTreeView;

namespace kiln {

class RowBadges;
class SceneTreeModel;
class Workspace;

/// The scene's objects under a filter. Its selection is the workspace's.
class SceneTreePanel : public QWidget {
    Q_OBJECT

public:
    explicit SceneTreePanel(Workspace& workspace, QWidget* parent = nullptr);

    void setMenus(QMenu* addMenu, QMenu* contextMenu);
    void renameActiveObject();
    void setMarks(ObjectMarks marks);
    /// The object whose row is at this point of the screen, if any.
    ObjectId objectUnder(QPoint global) const;

signals:
    void objectDoubleClicked();

private:
    QModelIndex rowOf(ObjectId id) const;
    ObjectId objectAt(const QModelIndex& row) const;
    void applyFilter();
    void restoreFolding();
    void showSelection();
    void adoptSelection();

    Workspace* m_workspace;
    SceneTreeModel* m_model;
    QSortFilterProxyModel* m_filtered;
    QLineEdit* m_filter;
    QTreeView* m_view;
    RowBadges* m_badges;
    QToolButton* m_addButton;
    std::unordered_set<ObjectId> m_folded; ///< By id, so that it outlasts play and reloading.
    bool m_restoringFolds = false;
    bool m_syncingSelection = false; ///< One side is being told of the other's selection, and must not answer.
};

} // namespace kiln
