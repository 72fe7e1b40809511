#pragma once

#include "core/scene/ObjectId.h"

#include <QObject>

#include <span>

class QAction;

namespace kiln {

class Scene;
class Workspace;

/// Whether the object's mesh, or else the first below it, is hidden; and how to change that for whole branches.
bool isHidden(const Scene& scene, ObjectId object);
void setHidden(Workspace& workspace, std::span<const ObjectId> roots, bool hidden);

/// Copying objects between scenes, hiding and locking them, and getting at their parts.
class TreeCommands : public QObject {
    Q_OBJECT

public:
    TreeCommands(Workspace& workspace, QWidget* window);

    /// For a menu, with separators.
    QList<QAction*> actions() const { return m_clipboard + m_others; }
    /// Other docks have their own uses for the clipboard's keys.
    void takeKeysIn(const QList<QWidget*>& widgets) const;

private:
    void copy();
    void paste();
    void refresh();

    Workspace* m_workspace;
    QList<QAction*> m_clipboard;
    QList<QAction*> m_others;
};

} // namespace kiln
