#include "gui/editor/window/DockFocus.h"

#include <QApplication>
#include <QDockWidget>
#include <QFocusEvent>
#include <QTimer>

namespace kiln {

DockFocus::DockFocus(QWidget& window, QWidget& home) : QObject(&window), m_window(&window), m_home(&home)
{
    qApp->installEventFilter(this);
}

bool DockFocus::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_home || !watched->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    if (event->type() == QEvent::FocusIn && isBehind(widget)) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            tabPast(*widget, reason);
        else // Later, since whatever gave it the keyboard may be about to raise its dock.
            QTimer::singleShot(0, this, &DockFocus::leaveDockBehind);
    } else if (widget->parent() == m_window && qobject_cast<QDockWidget*>(widget)) {
        if (event->type() == QEvent::Move)
            leaveDockBehind();
        else if (event->type() == QEvent::Close && widget->isAncestorOf(m_window->focusWidget()))
            m_home->setFocus();
    }
    return false;
}

bool DockFocus::isBehind(const QWidget* widget) const
{
    while (widget && !widget->isWindow() && widget->parent() != m_window)
        widget = widget->parentWidget();
    return qobject_cast<const QDockWidget*>(widget) && !widget->isWindow() && widget->geometry().right() < 0;
}

void DockFocus::leaveDockBehind()
{
    if (m_home && isBehind(m_window->focusWidget()))
        m_home->setFocus();
}

void DockFocus::tabPast(QWidget& widget, Qt::FocusReason reason)
{
    const auto step = reason == Qt::TabFocusReason ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* next = (widget.*step)(); next != &widget; next = (next->*step)()) {
        const bool takesTab = (next->focusPolicy() & Qt::TabFocus) != 0 && !next->focusProxy() && next->isEnabled();
        if (takesTab && next->isVisible() && next->window() == m_window && !isBehind(next))
            return next->setFocus(reason);
    }
    leaveDockBehind();
}

} // namespace kiln
