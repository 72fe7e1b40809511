#pragma once

#include <QObject>

class QJsonArray;

namespace kiln {

class GameProcess;
class Workspace;

/// Has the World of the workspace's scratch copy follow the game's, so that the tree and the viewport show that.
/// It asks for more only when it has shown the last, so a large game never floods the editor.
class RunningWorld : public QObject {
    Q_OBJECT

public:
    RunningWorld(Workspace& workspace, GameProcess& game, QObject* parent);

private:
    void ask();
    void take(const QJsonArray& list);

    Workspace* m_workspace;
    GameProcess* m_game;
    bool m_isAsking = false;
};

} // namespace kiln
