#include "gui/editor/graph/GraphDock.h"

#include "gui/editor/graph/GraphPanel.h"

namespace kiln {

GraphDock::GraphDock(Workspace& workspace, QMainWindow* window)
    : RoomyDock("graph", GraphPanel::tr("Material Graph"), new GraphPanel(workspace), window)
    , m_panel(static_cast<GraphPanel*>(widget()))
{
    addToTitle(m_panel->toolBar());
    connect(this, &QDockWidget::visibilityChanged, m_panel, &GraphPanel::setWatched);
}

void GraphDock::open(const std::string& path)
{
    takeRoom();
    m_panel->setWatched(true);
    m_panel->open(path);
    m_panel->setFocus();
}

} // namespace kiln
