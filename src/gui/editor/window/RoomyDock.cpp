#include "gui/editor/window/RoomyDock.h"

#include <QMainWindow>

namespace kiln {

RoomyDock::RoomyDock(const QString& name, const QString& title, QWidget* content, QMainWindow* window)
    : Dock(name, title, content, window)
    , m_window(window)
{
    connect(toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        if (shown)
            takeRoom();
    });
}

void RoomyDock::takeRoom()
{
    const bool hasRoom = m_window->corner(Qt::BottomLeftCorner) == Qt::BottomDockWidgetArea;
    show();
    raise();
    if (hasRoom || !isAtBottom())
        return;
    m_window->setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea);
    m_window->resizeDocks({this}, {m_window->height() * 58 / 100}, Qt::Vertical);
}

void RoomyDock::closeEvent(QCloseEvent* event)
{
    Dock::closeEvent(event);
    m_window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (QDockWidget* neighbour : isAtBottom() ? m_window->tabifiedDockWidgets(this) : QList<QDockWidget*>())
        m_window->resizeDocks({neighbour}, {m_window->height() / 5}, Qt::Vertical);
}

bool RoomyDock::isAtBottom()
{
    return !isFloating() && m_window->dockWidgetArea(this) == Qt::BottomDockWidgetArea;
}

} // namespace kiln
