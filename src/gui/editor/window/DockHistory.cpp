#include "gui/editor/window/DockHistory.h"

#include "gui/editor/widgets/RoomyDock.h"

#include <QApplication>
#include <QMainWindow>
#include <QTabBar>

namespace kiln {
namespace {

bool isFrontTab(const QDockWidget& dock)
{
    return !dock.isFloating() && !dock.visibleRegion().isEmpty();
}

/// Qt resizes a group of tabs as a whole, with the bar above them.
int heightWithTabs(const QDockWidget& dock)
{
    for (const QTabBar* bar : dock.parent()->findChildren<QTabBar*>(QString(), Qt::FindDirectChildrenOnly)) {
        if (bar->isVisible() && bar->geometry().contains(dock.pos() - QPoint(0, 1)))
            return dock.height() + bar->height();
    }
    return dock.height();
}

} // namespace

DockHistory::DockHistory(QMainWindow& window) : QObject(&window), m_window(&window)
{
    m_settled.setSingleShot(true);
    connect(&m_settled, &QTimer::timeout, this, [this] {
        if (m_successor.dock)
            restoreHeight();
        else
            noteDocksInFront();
    });
    qApp->installEventFilter(this); // Plugins add docks at any time.
}

void DockHistory::forget()
{
    m_showings.clear();
    m_successor = {};
    m_settled.start();
}

bool DockHistory::eventFilter(QObject* watched, QEvent* event)
{
    auto* dock = watched->parent() == m_window ? qobject_cast<QDockWidget*>(watched) : nullptr;
    if (!dock)
        return false;
    switch (event->type()) {
    case QEvent::Close:
        if (isFrontTab(*dock))
            m_successor = successorOf(*dock);
        break;
    case QEvent::HideToParent:
        if (m_successor.dock)
            m_successor.dock->raise();
        [[fallthrough]];
    case QEvent::Move:
    case QEvent::Resize: m_settled.start(); break;
    default: break;
    }
    return false;
}

DockHistory::Showing DockHistory::successorOf(QDockWidget& dock) const
{
    QList<QDockWidget*> tabs = m_window->tabifiedDockWidgets(&dock);
    tabs.erase(std::ranges::remove_if(tabs, &QWidget::isHidden).begin(), tabs.end());
    const auto latest =
        std::ranges::find_if(m_showings, [&tabs](const Showing& each) { return tabs.contains(each.dock); });
    return latest == m_showings.end() ? Showing{tabs.value(0)} : *latest;
}

void DockHistory::restoreHeight()
{
    const auto [dock, height] = std::exchange(m_successor, {});
    m_settled.start();
    if (!isFrontTab(*dock))
        return;
    if (auto* roomy = qobject_cast<RoomyDock*>(dock))
        roomy->takeRoom();
    else if (height > 0 && !isRoomTaken())
        m_window->resizeDocks({dock}, {height}, Qt::Vertical);
}

void DockHistory::noteDocksInFront()
{
    std::erase_if(m_showings, [](const Showing& each) { return !each.dock; });
    for (QDockWidget* dock : m_window->findChildren<QDockWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        if (!isFrontTab(*dock))
            continue;
        auto known = std::ranges::find_if(m_showings, [dock](const Showing& each) { return each.dock == dock; });
        if (known == m_showings.end())
            known = m_showings.insert(known, {dock});
        if (!isRoomTaken())
            known->height = heightWithTabs(*dock);
        std::rotate(m_showings.begin(), known, known + 1);
    }
}

bool DockHistory::isRoomTaken() const
{
    return m_window->corner(Qt::BottomLeftCorner) == Qt::BottomDockWidgetArea;
}

} // namespace kiln
