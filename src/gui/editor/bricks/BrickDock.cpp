#include "gui/editor/bricks/BrickDock.h"

#include "gui/editor/bricks/BrickPanel.h"

namespace kiln {

BrickDock::BrickDock(Workspace& workspace, QMainWindow* window)
    : RoomyDock("bricks", BrickPanel::tr("Bricks"), new BrickPanel(workspace), window)
{
    addToTitle(panel().toolBar());
    toggleViewAction()->setShortcut(BrickPanel::tr("Ctrl+B"));
    connect(this, &QDockWidget::visibilityChanged, &panel(), &BrickPanel::setWatched);
}

BrickPanel& BrickDock::panel() const
{
    return *static_cast<BrickPanel*>(widget());
}

} // namespace kiln
