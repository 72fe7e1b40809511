#include "gui/editor/git/dock/GitDock.h"

#include "gui/editor/git/GitSession.h"
#include "gui/editor/git/SceneMarker.h"
#include "gui/editor/git/dock/GitPanel.h"

#include <QMainWindow>

namespace kiln {

GitDock::GitDock(Workspace& workspace, OpenFiles files, SceneTreePanel& tree, QMainWindow* window)
    : RoomyDock("git", tr("Version Control"), new QWidget, window)
    , m_workspace(&workspace)
    , m_files(files)
    , m_window(window)
    , m_marker(new SceneMarker(workspace, tree, this))
{
    followTabs();
    // Queued, since a dock is in front for a moment while a layout is made.
    connect(
        this, &QDockWidget::visibilityChanged, this, [this](bool isInFront) { setWatched(isInFront && isVisible()); },
        Qt::QueuedConnection);
}

void GitDock::setWatched(bool isWatched)
{
    if (isWatched && !m_panel) {
        delete widget();
        m_panel = new GitPanel(*m_workspace, m_files, *m_window);
        setWidget(m_panel);
        addToTitle(m_panel->toolBar());
        connect(&m_panel->session(), &GitSession::stateChanged, m_marker, &SceneMarker::lookAgain);
    }
    if (m_panel)
        m_panel->session().setWatched(isWatched);
}

} // namespace kiln
