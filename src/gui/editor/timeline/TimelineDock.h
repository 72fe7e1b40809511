#pragma once

#include "gui/editor/widgets/Dock.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace kiln {

class Timeline;
class TimelineTools;
class TrackView;
class Workspace;

/// Keys the active object's fields into a clip. Where there are no tracks to show, it says what to do next.
class TimelineDock : public Dock {
    Q_OBJECT

public:
    TimelineDock(Workspace& workspace, QWidget* window);

    Timeline& timeline() const { return *m_timeline; }

private:
    QWidget* makeHintPage();
    void takeNextStep();
    void refresh();

    QStackedWidget* m_pages;
    Timeline* m_timeline;
    TimelineTools* m_tools;
    TrackView* m_tracks;
    QLabel* m_hint;
    QPushButton* m_nextStep;
};

} // namespace kiln
