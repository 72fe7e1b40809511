#pragma once

#include <QJsonObject>
#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace kiln {

class DebugSession;

/// Where a running game's time and bandwidth go. The game measures only while this can be seen.
class ProfilerPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilerPanel(DebugSession& session);

    /// For the dock's title bar.
    QWidget* toolBar() const { return m_toolBar; }
    void setWatched(bool watched) { m_isWatched = watched; }

private:
    class FrameGraph;

    bool showsNetwork() const;
    void showHeaders();
    void display();
    void displayRows();

    FrameGraph* m_graph;
    QTreeWidget* m_table;
    QComboBox* m_group;
    QLabel* m_totals;
    QWidget* m_toolBar;
    QJsonObject m_report;
    bool m_isWatched = false;
};

} // namespace kiln
