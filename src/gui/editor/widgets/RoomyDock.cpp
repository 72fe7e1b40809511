#include "gui/editor/widgets/RoomyDock.h"

#include <QMainWindow>

namespace kiln {

RoomyDock::RoomyDock(const QString& name, const QString& title, QWidget* content, QMainWindow* window)
    : Dock(name, title, content, window)
    , m_window(window)
{
    connect(toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        // The command brings a dock that was open behind another tab to the front, and does not close it.
        if (shown || m_wasBehind)
            takeRoom();
    });
}

void RoomyDock::takeRoom()
{
    const bool hasRoom = m_window->corner(Qt::BottomLeftCorner) == Qt::BottomDockWidgetArea;
    if (isAtBottom()) // First, or the window would widen to fit it between the docks at the sides.
        m_window->setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea);
    show();
    raise();
    if ((hasRoom && (m_followsTabs || height() > m_window->height() * 45 / 100)) || !isAtBottom())
        return;
    m_window->resizeDocks({this}, {m_window->height() * (m_followsTabs ? 42 : 58) / 100}, Qt::Vertical);
}

void RoomyDock::followTabs()
{
    m_followsTabs = true;
    // Queued, since a dock is in front for a moment while a layout is made.
    const auto follow = [this] {
        const auto isInFront = [](const RoomyDock* dock) { return !dock->visibleRegion().isEmpty(); };
        if (std::exchange(m_wasInFront, isInFront(this)) == isInFront(this) || !isAtBottom())
            return;
        const auto keepsRoom = [&](RoomyDock* dock) {
            return dock->isAtBottom() && (dock->m_followsTabs ? isInFront(dock) : dock->isVisible());
        };
        if (m_wasInFront)
            takeRoom();
        else if (m_window->corner(Qt::BottomLeftCorner) == Qt::BottomDockWidgetArea // Or closing gave it back.
                 && std::ranges::none_of(m_window->findChildren<RoomyDock*>(), keepsRoom))
            giveRoomBack();
    };
    connect(this, &QDockWidget::visibilityChanged, this, follow, Qt::QueuedConnection);
}

void RoomyDock::closeEvent(QCloseEvent* event)
{
    m_wasBehind = visibleRegion().isEmpty();
    Dock::closeEvent(event);
    if (!m_wasBehind)
        giveRoomBack();
}

void RoomyDock::giveRoomBack()
{
    m_window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (QDockWidget* neighbour : isAtBottom() ? m_window->tabifiedDockWidgets(this) : QList<QDockWidget*>())
        m_window->resizeDocks({neighbour}, {m_window->height() / 5}, Qt::Vertical);
}

bool RoomyDock::isAtBottom()
{
    return !isFloating() && m_window->dockWidgetArea(this) == Qt::BottomDockWidgetArea;
}

} // namespace kiln
