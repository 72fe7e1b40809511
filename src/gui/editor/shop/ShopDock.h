#pragma once

#include "gui/editor/widgets/RoomyDock.h"

#include <QMainWindow>

namespace kiln {

class ShopPanel;
class Workspace;

/// Has a ShopPanel for the open project. It makes that only once it is in front, so no shop is read before then.
class ShopDock : public RoomyDock {
    Q_OBJECT

public:
    ShopDock(Workspace& workspace, QMainWindow* window);

private:
    void follow();

    Workspace* m_workspace;
    ShopPanel* m_panel = nullptr;
};

} // namespace kiln
