#pragma once

#include "game/debug/ProfileTable.h"
#include "gui/player/debug/GpuTimer.h"
#include "gui/player/draw/Blitter.h"

#include <nlohmann/json_fwd.hpp>

#include <QElapsedTimer>

class QOpenGLTexture;

namespace kiln {

class Debugger;
class GameWindow;

/// Measures a game in its window while the editor's Profiler or the overlay is shown, and draws that overlay.
/// The window's context must be current when it is destroyed.
class LiveProfile {
public:
    LiveProfile(GameWindow& window, Debugger& debugger);
    ~LiveProfile();

    void toggleOverlay() { m_showsOverlay = !m_showsOverlay; }

    /// Before a frame's ticks, and after it has been drawn.
    void beginFrame();
    void endFrame(const RenderTarget& target);

    /// The latest figures. Measuring goes on for as long as this is called every second or two.
    nlohmann::json report();

private:
    void sumUp();
    int drawCalls() const;
    std::uint64_t triangles() const { return m_gpu ? m_gpu->triangles() : 0; }
    void paintOverlay();

    GameWindow* m_window;
    Debugger* m_debugger;
    bool m_showsOverlay = false;
    bool m_isMeasuring = false;
    QElapsedTimer m_sinceAsked;
    QElapsedTimer m_sinceSum;
    std::int64_t m_frameStart = 0;
    std::size_t m_framesSinceSum = 0;
    std::deque<double> m_frameTimes; ///< In milliseconds, from the start of one to that of the next.
    std::vector<ProfileRow> m_rows;
    std::optional<GpuTimer> m_gpu;
    Blitter m_blitter;
    std::unique_ptr<QOpenGLTexture> m_overlay;
};

} // namespace kiln
