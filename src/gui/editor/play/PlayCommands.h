#pragma once

#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace kiln {

class PlaySession;

/// Play, pause, step and stop, enabled and checked as the game's state allows.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    /// The game opens beside the window that `view` is in, or else over `view`.
    PlayCommands(PlaySession& play, QWidget* view, QObject* parent);

    void fillMenu(QMenu& menu) const;
    void fillToolBar(QToolBar& bar) const;

signals:
    void aboutToPlay();
    /// After that, if there are to be several players. The view may still change its size.
    void aboutToShare();

private:
    void start(int players);
    void refresh();

    PlaySession* m_play;
    QWidget* m_view;
    QAction* m_start;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
    QList<QAction*> m_startSeveral;
};

} // namespace kiln
