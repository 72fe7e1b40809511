#pragma once

#include <QObject>

class QAction;

namespace kiln {

class PlaySession;

/// Play, pause, step and stop, enabled and checked as the game's state allows.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    /// The game opens beside the window that `view` is in, or else over `view`.
    PlayCommands(PlaySession& play, QWidget* view, QObject* parent);

    QList<QAction*> actions() const { return {m_start, m_pause, m_step, m_stop}; }

signals:
    void aboutToPlay();

private:
    void start();
    void refresh();

    PlaySession* m_play;
    QWidget* m_view;
    QAction* m_start;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
};

} // namespace kiln
