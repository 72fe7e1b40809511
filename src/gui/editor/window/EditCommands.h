#pragma once

#include <QObject>

#include <glm/glm.hpp>

#include <functional>

class QAction;
class QMenu;

namespace kiln {

class Workspace;

/// Undo, and adding, copying and deleting objects.
class EditCommands : public QObject {
    Q_OBJECT

public:
    /// `placement` says where a new object goes.
    EditCommands(Workspace& workspace, std::function<glm::vec3()> placement, QWidget* window);

    QList<QAction*> historyActions() const { return {m_undo, m_redo}; }
    /// Those that need a selection.
    QList<QAction*> objectActions() const { return m_objectActions; }
    QMenu* addMenu() const { return m_addMenu; }
    QAction* importAction() const { return m_import; }

    void placeModels(const QStringList& files);

signals:
    void renameRequested();

private:
    void fillAddMenu();
    void refresh();

    Workspace* m_workspace;
    std::function<glm::vec3()> m_placement;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_import;
    QList<QAction*> m_objectActions;
    QMenu* m_addMenu;
};

} // namespace kiln
