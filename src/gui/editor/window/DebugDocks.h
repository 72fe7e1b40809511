#pragma once

#include <QObject>

class QDockWidget;
class QJsonObject;
class QMainWindow;

namespace kiln {

class BrickDock;
class GameProcess;
class Workspace;

/// The Debugger and Profiler docks, and the ways from them to a brick or a line.
class DebugDocks : public QObject {
    Q_OBJECT

public:
    DebugDocks(Workspace& workspace, GameProcess& game, BrickDock& bricks, QMainWindow& window);

    QList<QAction*> toggles() const;
    void resetLayout(QDockWidget& console);

private:
    void showPlace(const QJsonObject& place);

    Workspace* m_workspace;
    BrickDock* m_bricks;
    QMainWindow* m_window;
    QList<QDockWidget*> m_docks;
};

} // namespace kiln
