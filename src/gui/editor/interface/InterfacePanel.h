#pragma once

#include <QWidget>

namespace kiln {

class Record;
class Workspace;

/// What the viewport shows in place of the 3D view: the game's window, under a strip of its own.
class InterfacePanel : public QWidget {
    Q_OBJECT

public:
    /// `toggle` is what leads back.
    InterfacePanel(Workspace& workspace, QAction& toggle);

    /// Whether an object is an element on the screen, and nothing in the world.
    static bool isOnlyThere(const Record& object);
};

} // namespace kiln
