#include "gui/editor/window/EditorDocks.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/AssetPanel.h"
#include "gui/editor/bricks/BrickDock.h"
#include "gui/editor/console/ConsolePanel.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/git/dock/GitDock.h"
#include "gui/editor/graph/GraphDock.h"
#include "gui/editor/inspector/InspectorPanel.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/session/WelcomePage.h"
#include "gui/editor/shaders/ShadersPanel.h"
#include "gui/editor/shop/ShopDock.h"
#include "gui/editor/team/TeamPanel.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/timeline/TimelineDock.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "gui/editor/widgets/Dock.h"
#include "gui/editor/window/CodeDocks.h"
#include "gui/editor/window/DebugDocks.h"
#include "gui/editor/window/DockFocus.h"
#include "gui/editor/window/DockHistory.h"

#include <QAction>
#include <QLayout>
#include <QLineEdit>
#include <QMainWindow>

namespace kiln {
namespace {

void bringToFront(QDockWidget& dock)
{
    dock.show();
    dock.raise();
}

} // namespace

EditorDocks::EditorDocks(const Parts& parts, QMainWindow& window)
    : QObject(&window)
    , m_window(&window)
    , m_code(&parts.code)
    , m_history(new DockHistory(window))
    , m_tree(new SceneTreePanel(parts.workspace))
    , m_console(new ConsolePanel(parts.workspace))
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    makeMainDocks(parts);
    makeToolDocks(parts);
    makeTeamDocks(parts);
    new DockFocus(window, parts.viewport);
}

QList<QAction*> EditorDocks::toggles() const
{
    const auto togglesOf = [](const QList<QDockWidget*>& docks) {
        QList<QAction*> actions;
        for (const QDockWidget* dock : docks)
            actions << dock->toggleViewAction();
        return actions;
    };
    return togglesOf({m_treeDock, m_inspectorDock, m_assetsDock, m_consoleDock, m_shadersDock}) + togglesOf(m_toolDocks)
           + m_code->toggles() + m_debug->toggles() + togglesOf(m_teamDocks);
}

void EditorDocks::resetLayout()
{
    m_window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (const auto& [dock, area] :
         {std::pair(m_treeDock, Qt::LeftDockWidgetArea), std::pair(m_inspectorDock, Qt::RightDockWidgetArea),
          std::pair(m_welcomeDock, Qt::BottomDockWidgetArea), std::pair(m_assetsDock, Qt::BottomDockWidgetArea),
          std::pair(m_consoleDock, Qt::BottomDockWidgetArea), std::pair(m_shadersDock, Qt::BottomDockWidgetArea)}) {
        dock->setFloating(false);
        m_window->addDockWidget(area, dock);
        dock->show();
    }
    m_window->tabifyDockWidget(m_welcomeDock, m_assetsDock);
    m_window->tabifyDockWidget(m_assetsDock, m_consoleDock);
    m_window->tabifyDockWidget(m_consoleDock, m_shadersDock);
    m_code->resetLayout(*m_consoleDock);
    m_debug->resetLayout(*m_consoleDock);
    for (QDockWidget* dock : m_toolDocks + m_teamDocks) {
        dock->setFloating(false);
        m_window->tabifyDockWidget(m_consoleDock, dock);
        dock->close();
    }
    m_welcomeDock->close();
    m_consoleDock->raise();
    m_window->resizeDocks({m_treeDock, m_inspectorDock},
                          {std::min(250, m_window->width() / 5), std::min(370, m_window->width() / 3)}, Qt::Horizontal);
    m_window->resizeDocks({m_consoleDock}, {std::min(220, m_window->height() / 4)}, Qt::Vertical);
    m_history->forget();
}

void EditorDocks::showWelcome()
{
    m_welcomeDock->show();
    m_window->layout()->activate(); // Until the window is shown, nothing else would make its tab.
    m_welcomeDock->raise();
}

void EditorDocks::closeWelcome()
{
    m_welcomeDock->close();
}

void EditorDocks::renameActiveObject()
{
    bringToFront(*m_treeDock);
    m_tree->renameActiveObject();
}

void EditorDocks::makeMainDocks(const Parts& parts)
{
    m_treeDock = new Dock("tree", tr("Scene"), m_tree, m_window);
    connect(m_tree, &SceneTreePanel::objectDoubleClicked, &parts.viewport, &ViewportPanel::frameSelection);

    auto* inspector = new InspectorPanel(parts.workspace, parts.play);
    auto* inspectorDock = new Dock("inspector", tr("Inspector"), inspector, m_window);
    inspectorDock->addToTitle(inspector->filter());
    inspectorDock->titleBarWidget()->layout()->setSpacing(14);
    m_inspectorDock = inspectorDock;

    m_consoleDock = new Dock("console", tr("Console"), m_console, m_window);
    connect(m_console, &ConsolePanel::errorAdded, this, [this] {
        m_consoleDock->show();
        // The other docks there show their own faults.
        if (!m_window->isVisible() || !m_assetsDock->visibleRegion().isEmpty()
            || !m_welcomeDock->visibleRegion().isEmpty())
            m_consoleDock->raise();
    });

    m_assets = new AssetPanel(parts.workspace, parts.assets);
    auto* assetsDock = new Dock("assets", tr("Assets"), m_assets, m_window);
    assetsDock->addToTitle(m_assets->toolBar());
    m_assetsDock = assetsDock;
    connect(&parts.workspace, &Workspace::assetRequested, this, &EditorDocks::showAsset);
    connect(&parts.assets, &AssetCommands::missingRequested, this, [this] {
        showAsset({});
        m_assets->showMissing();
    });

    auto* welcome = new WelcomePage(parts.files);
    auto* welcomeDock = new Dock("welcome", tr("Welcome"), welcome, m_window);
    welcomeDock->addToTitle(welcome->links());
    m_welcomeDock = welcomeDock;
    connect(welcome, &WelcomePage::done, m_welcomeDock, &QWidget::close);
    connect(&parts.workspace, &Workspace::opened, m_welcomeDock, &QWidget::close);
}

void EditorDocks::makeToolDocks(const Parts& parts)
{
    auto* shaders =
        new ShadersPanel(parts.workspace, parts.play.game(), [view = &parts.viewport] { return view->renderer(); });
    m_shadersDock = new Dock("shaders", tr("Shaders"), shaders, m_window);
    connect(m_shadersDock, &QDockWidget::visibilityChanged, shaders, &ShadersPanel::setWatched);

    auto* bricks = new BrickDock(parts.workspace, m_window);
    auto* timeline = new TimelineDock(parts.workspace, m_window);
    auto* graph = new GraphDock(parts.workspace, m_window);
    connect(&parts.files, &FileCommands::graphRequested, graph, &GraphDock::open);
    m_toolDocks = {bricks, graph, timeline};
    m_debug = new DebugDocks(parts.workspace, parts.play.game(), *bricks, *m_window);
}

void EditorDocks::makeTeamDocks(const Parts& parts)
{
    auto* people = new Dock("team", tr("Team"), new TeamPanel(parts.workspace, parts.teamwork, parts.files), m_window);
    connect(people->toggleViewAction(), &QAction::triggered, people, &QWidget::raise);
    connect(&parts.teamwork, &Teamwork::began, people, [people] { bringToFront(*people); });
    connect(&parts.teamwork, &Teamwork::noticed, m_consoleDock, [this] { bringToFront(*m_consoleDock); });

    const OpenFiles openFiles(parts.workspace, parts.files, m_code->panel(), *m_window);
    m_teamDocks = {new GitDock(parts.workspace, openFiles, *m_tree, m_window), people,
                   new ShopDock(parts.workspace, m_window)};
}

void EditorDocks::showAsset(const QString& path)
{
    bringToFront(*m_assetsDock);
    m_assets->select(path);
}

} // namespace kiln
