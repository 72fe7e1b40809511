#include "gui/editor/window/DebugDocks.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickDock.h"
#include "gui/editor/bricks/BrickPanel.h"
#include "gui/editor/bricks/BrickSource.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/debug/BrickFlow.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/editor/debug/DebuggerPanel.h"
#include "gui/editor/debug/ProfilerPanel.h"
#include "gui/editor/widgets/RoomyDock.h"

#include <QMainWindow>

namespace kiln {

DebugDocks::DebugDocks(Workspace& workspace, GameProcess& game, BrickDock& bricks, QMainWindow& window)
    : QObject(&window)
    , m_workspace(&workspace)
    , m_bricks(&bricks)
    , m_window(&window)
{
    auto* session = new DebugSession(workspace, game, this);
    auto* debugger = new DebuggerPanel(*session);
    auto* profiler = new ProfilerPanel(*session);
    auto* debuggerDock = new RoomyDock("debugger", tr("Debugger"), debugger, &window);
    auto* profilerDock = new RoomyDock("profiler", tr("Profiler"), profiler, &window);
    debuggerDock->addToTitle(debugger->toolBar());
    profilerDock->addToTitle(profiler->toolBar());
    debuggerDock->followTabs();
    profilerDock->followTabs();
    m_docks = {debuggerDock, profilerDock};
    new BrickFlow(*session, bricks.panel());

    connect(profilerDock, &QDockWidget::visibilityChanged, profiler, &ProfilerPanel::setWatched);
    connect(session, &DebugSession::placeRequested, this, &DebugDocks::showPlace);
    connect(session, &DebugSession::stopped, this, [this, debuggerDock] {
        if (!m_bricks->visibleRegion().isEmpty()) // It shows the answer too.
            return;
        debuggerDock->show();
        debuggerDock->raise();
    });
}

QList<QAction*> DebugDocks::toggles() const
{
    return {m_docks[0]->toggleViewAction(), m_docks[1]->toggleViewAction()};
}

void DebugDocks::resetLayout(QDockWidget& console)
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        m_window->tabifyDockWidget(&console, dock);
        dock->show();
    }
}

void DebugDocks::showPlace(const QJsonObject& place)
{
    const ObjectId object = place["object"].toString().toStdString();
    const std::string file = place["file"].toString().toStdString();
    const int line = place["line"].toInt();
    if (!object.empty())
        m_workspace->select({object});
    if (line > 0 && !m_workspace->selection().empty() && m_workspace->selection().back() == object) {
        m_bricks->open();
        m_bricks->panel().showLine({object, file}, line);
    } else if (codeKindOf(file) != CodeKind::None) {
        emit m_workspace->codeRequested(place["file"].toString(), line);
    }
}

} // namespace kiln
