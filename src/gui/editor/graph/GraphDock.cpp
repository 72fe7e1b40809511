#include "gui/editor/graph/GraphDock.h"

#include "gui/editor/graph/GraphPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QMainWindow>

namespace kiln {

GraphDock::GraphDock(Workspace& workspace, QMainWindow* window)
    : Dock("graph", GraphPanel::tr("Material Graph"), new GraphPanel(workspace), window)
    , m_window(window)
    , m_panel(static_cast<GraphPanel*>(widget()))
{
    auto* title = static_cast<QBoxLayout*>(titleBarWidget()->layout());
    title->setStretch(0, 0);
    title->insertWidget(1, m_panel->toolBar(), 1);
    connect(this, &QDockWidget::visibilityChanged, m_panel, &GraphPanel::setWatched);
    connect(toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        if (shown)
            takeRoom();
    });
}

void GraphDock::open(const std::string& path)
{
    takeRoom();
    m_panel->setWatched(true);
    m_panel->open(path);
    m_panel->setFocus();
}

void GraphDock::closeEvent(QCloseEvent* event)
{
    Dock::closeEvent(event);
    m_window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    if (!isFloating() && m_window->dockWidgetArea(this) == Qt::BottomDockWidgetArea) {
        for (QDockWidget* neighbour : m_window->tabifiedDockWidgets(this))
            m_window->resizeDocks({neighbour}, {m_window->height() / 5}, Qt::Vertical);
    }
}

void GraphDock::takeRoom()
{
    const bool wasClosed = m_window->corner(Qt::BottomLeftCorner) != Qt::BottomDockWidgetArea;
    show();
    raise();
    if (!wasClosed || isFloating() || m_window->dockWidgetArea(this) != Qt::BottomDockWidgetArea)
        return;
    m_window->setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea);
    m_window->resizeDocks({this}, {m_window->height() * 58 / 100}, Qt::Vertical);
}

} // namespace kiln
