#pragma once

#include "gui/editor/widgets/RoomyDock.h"

namespace kiln {

class BrickPanel;
class Workspace;

class BrickDock : public RoomyDock {
public:
    BrickDock(Workspace& workspace, QMainWindow* window);

    BrickPanel& panel() const;

    /// Comes to the front with the active object's logic.
    void open() { takeRoom(); }
};

} // namespace kiln
