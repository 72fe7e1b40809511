#pragma once

#include "gui/editor/window/Dock.h"

class QMainWindow;

namespace kiln {

class GraphPanel;
class Workspace;

/// The Material Graph dock. It needs far more room than its neighbours, so it takes that when it opens and gives it
/// back when it closes.
class GraphDock : public Dock {
public:
    GraphDock(Workspace& workspace, QMainWindow* window);

    /// Comes to the front with a graph, given by its path in the project.
    void open(const std::string& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void takeRoom();

    QMainWindow* m_window;
    GraphPanel* m_panel;
};

} // namespace kiln
