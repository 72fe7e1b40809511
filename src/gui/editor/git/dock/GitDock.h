#pragma once

#include "gui/editor/git/OpenFiles.h"
#include "gui/editor/widgets/RoomyDock.h"

namespace kiln {

class GitPanel;
class SceneMarker;
class SceneTreePanel;
class Workspace;

/// Version control. Its content is made when it is first shown; only the marks in `tree` are kept up without it.
class GitDock : public RoomyDock {
public:
    GitDock(Workspace& workspace, OpenFiles files, SceneTreePanel& tree, QMainWindow* window);

private:
    void setWatched(bool isWatched);

    Workspace* m_workspace;
    OpenFiles m_files;
    QWidget* m_window;
    SceneMarker* m_marker;
    GitPanel* m_panel = nullptr;
};

} // namespace kiln
