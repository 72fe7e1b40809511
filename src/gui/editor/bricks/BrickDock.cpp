#include "gui/editor/bricks/BrickDock.h"

#include "gui/editor/bricks/BrickPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QMainWindow>

namespace kiln {

BrickDock::BrickDock(Workspace& workspace, QMainWindow* window)
    : Dock("bricks", BrickPanel::tr("Bricks"), new BrickPanel(workspace), window)
    , m_window(window)
{
    auto* panel = static_cast<BrickPanel*>(widget());
    auto* title = static_cast<QBoxLayout*>(titleBarWidget()->layout());
    title->setStretch(0, 0);
    title->insertWidget(1, panel->toolBar(), 1);
    toggleViewAction()->setShortcut(BrickPanel::tr("Ctrl+B"));
    connect(this, &QDockWidget::visibilityChanged, panel, &BrickPanel::setWatched);
    connect(toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        if (shown)
            open();
    });
}

void BrickDock::open()
{
    const bool hasRoom = m_window->corner(Qt::BottomLeftCorner) == Qt::BottomDockWidgetArea;
    show();
    raise();
    if (hasRoom || !isAtBottom())
        return;
    m_window->setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea);
    m_window->resizeDocks({this}, {m_window->height() * 58 / 100}, Qt::Vertical);
}

void BrickDock::closeEvent(QCloseEvent* event)
{
    Dock::closeEvent(event);
    m_window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (QDockWidget* neighbour : isAtBottom() ? m_window->tabifiedDockWidgets(this) : QList<QDockWidget*>())
        m_window->resizeDocks({neighbour}, {m_window->height() / 5}, Qt::Vertical);
}

bool BrickDock::isAtBottom()
{
    return !isFloating() && m_window->dockWidgetArea(this) == Qt::BottomDockWidgetArea;
}

} // namespace kiln
