#pragma once

#include "gui/editor/window/Dock.h"

namespace kiln {

class FileCommands;
class SceneTreePanel;
class Workspace;

class GitDock : public Dock {
public:
    GitDock(Workspace& /*workspace*/, FileCommands& /*files*/, SceneTreePanel& /*tree*/, QWidget* window)
        : Dock("git", tr("Version Control"), new QWidget, window)
    {}
};

} // namespace kiln
