#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace kiln {

/// The time at which the editor shows a scene. It runs, and asks for frames, only while the picture is animated.
class PreviewClock {
public:
    explicit PreviewClock(const std::function<void()>& requestFrame);

    bool isRunning() const { return m_isRunning; }
    void setRunning(bool running);

    /// Returns the seconds to draw.
    float beginFrame();
    void endFrame(bool isAnimated);

private:
    QTimer m_nextFrame;
    QElapsedTimer m_sinceFrame; ///< Invalid while time stands still.
    double m_seconds = 0.0;
    bool m_isRunning = true;
};

} // namespace kiln
