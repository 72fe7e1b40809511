#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace kiln {

class PlaySession;
class Workspace;

/// The game's state or the scene's size on the left, and what is loading on the right.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, PlaySession& play);

private:
    void showSummary();
    void showLoading();

    Workspace* m_workspace;
    PlaySession* m_play;
    QLabel* m_summary;
    QLabel* m_loading;
    QProgressBar* m_progress;
    quint64 m_tick = 0;
};

} // namespace kiln
