#pragma once

#include "gui/editor/window/Dock.h"

class QMainWindow;

namespace kiln {

class Workspace;

/// The Bricks dock. Like the Material Graph dock, it takes room when it opens and gives it back when it closes.
class BrickDock : public Dock {
public:
    BrickDock(Workspace& workspace, QMainWindow* window);

    /// Comes to the front with the active object's logic.
    void open();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    bool isAtBottom();

    QMainWindow* m_window;
};

} // namespace kiln
