#pragma once

#include <QObject>

class QAction;

namespace kiln {

class PlaySession;

/// Play, pause, step and stop, enabled and checked as the game's state allows.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(PlaySession& play, QWidget* window);

    QList<QAction*> actions() const { return {m_start, m_pause, m_step, m_stop}; }

signals:
    void aboutToPlay();

private:
    void start();
    void refresh();

    PlaySession* m_play;
    QWidget* m_window;
    QAction* m_start;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
};

} // namespace kiln
