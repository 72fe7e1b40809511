#pragma once

#include "gui/editor/viewport/math/Gizmo.h"

#include <QObject>

class QAction;
class QMenu;

namespace kiln {

class Viewport;
class Workspace;

/// The commands that place the selected objects, and those that select all or none.
class ObjectCommands : public QObject {
    Q_OBJECT

public:
    /// Fills `menu` with the first sort.
    ObjectCommands(Workspace& workspace, Viewport& viewport, QMenu& menu);

    const QList<QAction*>& selectionActions() const { return m_selectionActions; }

private:
    void startTransform(Tool tool, bool movesCopies = false);
    void clear(const QString& label, const char* field, float neutral);
    void selectAll();
    void parentToActive();
    void unparent();
    void refresh();

    Workspace* m_workspace;
    Viewport* m_viewport;
    QList<QAction*> m_needSelection;
    QList<QAction*> m_selectionActions;
    QAction* m_parent = nullptr;
};

} // namespace kiln
