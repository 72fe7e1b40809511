#include "gui/player/input/CursorKeeper.h"

#include <QCursor>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace kiln {

void CursorKeeper::ask(CursorMode mode)
{
    if (std::exchange(m_asked, mode) != mode && m_area->hasFocus())
        m_isFreed = false;
    update();
}

void CursorKeeper::setSuspended(bool suspended)
{
    m_isSuspended = suspended;
    update();
}

void CursorKeeper::free()
{
    m_isFreed = true;
    update();
}

bool CursorKeeper::retake()
{
    if (!isWithheld() || m_isSuspended)
        return false;
    m_isFreed = false;
    m_area->takeFocus();
    update();
    return true;
}

void CursorKeeper::update()
{
    const bool mayCapture = !m_isFreed && m_area->hasFocus();
    const bool isRefused = m_isSuspended || (m_asked == CursorMode::Captured && !mayCapture);
    const CursorMode mode = isRefused ? CursorMode::Visible : m_asked;
    if (mode == m_shown)
        return;
    const bool wasCaptured = isCaptured();
    m_shown = mode;
    m_area->hideCursor(mode != CursorMode::Visible);
    if (wasCaptured == isCaptured() || !m_area->window())
        return;
    // A fast flick leaves the window between two frames. The grab keeps a click there from other programs.
    m_area->window()->setMouseGrabEnabled(isCaptured());
    if (isCaptured())
        recentre();
}

// Qt 5 has no relative mouse mode. Asking where the cursor is, once a frame, is exact where move events are not:
// those that are under way cannot be told from the ones after a warp.
QPoint CursorKeeper::takeMotion()
{
    if (!isCaptured() || !m_area->window())
        return {};
    const QPoint now = QCursor::pos(m_area->window()->screen());
    const QPoint motion = now - std::exchange(m_last, now);
    // Each warp loses the part of a pixel that a scaled display does not report, so it waits until it is needed.
    if ((now - centre()).manhattanLength() > std::min(m_area->rect().width(), m_area->rect().height()) / 8)
        recentre();
    return motion;
}

QPoint CursorKeeper::centre() const
{
    const QRect rect = m_area->rect();
    return m_area->window()->mapToGlobal(rect.topLeft() + QPoint(rect.width() / 2, rect.height() / 2));
}

void CursorKeeper::recentre()
{
    QCursor::setPos(m_area->window()->screen(), centre());
    m_last = QCursor::pos(m_area->window()->screen()); // Not every desktop allows a warp.
}

} // namespace kiln
