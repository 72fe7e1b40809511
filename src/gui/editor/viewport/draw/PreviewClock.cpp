#include "gui/editor/viewport/draw/PreviewClock.h"

#include <QGuiApplication>

#include <algorithm>

namespace kiln {
namespace {

constexpr qint64 frameMilliseconds = 16;
/// While another program has the keyboard. That is often the game, which needs the processor more.
constexpr qint64 backgroundFrameMilliseconds = 100;
/// Left for input between frames, however slow they are.
constexpr qint64 restMilliseconds = 4;
/// A hidden or stalled view goes on from where it was.
constexpr double longestFrameSeconds = 0.25;

} // namespace

PreviewClock::PreviewClock(const std::function<void()>& requestFrame)
{
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    m_nextFrame.callOnTimeout(requestFrame);
}

void PreviewClock::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) == running)
        return;
    m_sinceFrame.invalidate();
    m_nextFrame.start(0);
}

float PreviewClock::beginFrame()
{
    if (m_sinceFrame.isValid())
        m_seconds += std::min(static_cast<double>(m_sinceFrame.nsecsElapsed()) * 1e-9, longestFrameSeconds);
    m_sinceFrame.start();
    return static_cast<float>(m_seconds);
}

void PreviewClock::endFrame(bool isAnimated)
{
    if (!isAnimated || !m_isRunning) {
        m_sinceFrame.invalidate();
        m_nextFrame.stop();
        return;
    }
    const bool isInFront = QGuiApplication::applicationState() == Qt::ApplicationActive;
    const qint64 period = isInFront ? frameMilliseconds : backgroundFrameMilliseconds;
    m_nextFrame.start(static_cast<int>(std::max(period - m_sinceFrame.elapsed(), restMilliseconds)));
}

} // namespace kiln
