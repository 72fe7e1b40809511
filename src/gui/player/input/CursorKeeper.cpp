#include "gui/player/input/CursorKeeper.h"

#include <QCursor>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace kiln {

void CursorKeeper::ask(CursorMode mode)
{
    if (std::exchange(m_asked, mode) != mode && m_window->isActive())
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
    m_window->requestActivate();
    update();
    return true;
}

void CursorKeeper::update()
{
    const bool mayCapture = !m_isFreed && m_window->isActive();
    const bool isRefused = m_isSuspended || (m_asked == CursorMode::Captured && !mayCapture);
    const CursorMode mode = isRefused ? CursorMode::Visible : m_asked;
    if (mode == m_shown)
        return;
    const bool wasCaptured = isCaptured();
    m_shown = mode;
    if (mode == CursorMode::Visible)
        m_window->unsetCursor();
    else
        m_window->setCursor(Qt::BlankCursor);
    if (wasCaptured == isCaptured())
        return;
    // A fast flick leaves the window between two frames. The grab keeps a click there from other programs.
    m_window->setMouseGrabEnabled(isCaptured());
    if (isCaptured())
        recentre();
}

// Qt 5 has no relative mouse mode. Asking where the cursor is, once a frame, is exact where move events are not:
// those that are under way cannot be told from the ones after a warp.
QPoint CursorKeeper::takeMotion()
{
    if (!isCaptured())
        return {};
    const QPoint now = QCursor::pos(m_window->screen());
    const QPoint motion = now - std::exchange(m_last, now);
    // Each warp loses the part of a pixel that a scaled display does not report, so it waits until it is needed.
    if ((now - centre()).manhattanLength() > std::min(m_window->width(), m_window->height()) / 8)
        recentre();
    return motion;
}

QPoint CursorKeeper::centre() const
{
    return m_window->mapToGlobal({m_window->width() / 2, m_window->height() / 2});
}

void CursorKeeper::recentre()
{
    QCursor::setPos(m_window->screen(), centre());
    m_last = QCursor::pos(m_window->screen()); // Not every desktop allows a warp.
}

} // namespace kiln
