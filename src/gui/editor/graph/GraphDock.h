#pragma once

#include "gui/editor/widgets/RoomyDock.h"

namespace kiln {

class GraphPanel;
class Workspace;

/// The Material Graph dock.
class GraphDock : public RoomyDock {
public:
    GraphDock(Workspace& workspace, QMainWindow* window);

    /// Comes to the front with a graph, given by its path in the project.
    void open(const std::string& path);

private:
    GraphPanel* m_panel;
};

} // namespace kiln
