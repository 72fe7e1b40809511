#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;
class QTreeWidget;

namespace kiln {

class DebugSession;
class EventList;

/// The active object's running bricks and properties with their breakpoints, the timeline, and the answers.
class DebuggerPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebuggerPanel(DebugSession& session);

    /// The rewind slider and the speed, for the dock's title bar.
    QWidget* toolBar() const { return m_toolBar; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeToolBar();
    void display();
    void displayRows();

    DebugSession* m_session;
    QTreeWidget* m_rows;
    EventList* m_timeline;
    QComboBox* m_speed;
    QSlider* m_slider;
    QLabel* m_sharedNote; ///< In the slider's place.
    QLabel* m_tick;
    QToolButton* m_clear;
    QWidget* m_toolBar;
};

} // namespace kiln
