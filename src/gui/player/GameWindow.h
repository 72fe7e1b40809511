#pragma once

#include "core/base/Result.h"
#include "core/input/InputEvent.h"
#include "game/TickClock.h"

#include <QElapsedTimer>
#include <QOpenGLWindow>
#include <QTimer>

namespace kiln {

class Player;
class Playthrough;
class WindowInput;
struct ProjectSettings;
struct RenderTarget;

/// Plays a game in real time: as many ticks as are due, then a frame.
class GameWindow : public QOpenGLWindow {
    Q_OBJECT

public:
    /// Fails if there is no usable OpenGL. The window is not shown yet, and the playthrough must outlive it.
    static Result<std::unique_ptr<GameWindow>> create(Playthrough& playthrough, const ProjectSettings& settings);

    GameWindow(Playthrough& playthrough, const QSurfaceFormat& format);
    ~GameWindow() override;

    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// Pauses, runs one tick, and shows it before returning.
    void step();
    /// Below 1, the game runs in slow motion. Its ticks stay as they are, and come less often.
    void setSpeed(double factor) { m_speed = std::clamp(factor, 0.01, 1.0); }

    /// Lets go of the playthrough, and takes up the one that `replace` gives. started() is emitted again.
    void replaceGame(const std::function<Playthrough&()>& replace);

    /// Shows what was changed from outside, even while paused.
    void refresh();
    /// Stops ticking, and emits ended() once.
    void end();

    /// Makes the context current. Fails before the window has been shown, or if drawing could not be set up.
    Result<Player*> player();

signals:
    /// The window is on the screen, and player() works.
    void started();
    void pausedChanged(bool paused);

    // The context is current during these.
    void aboutToTick();
    void ticked();
    void frameBegun();
    void frameDrawn(const kiln::RenderTarget& target);
    /// The window is closing, or the playthrough is over. The context is still there.
    void ended();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    bool event(QEvent* event) override;

private:
    void takeUp(Playthrough& playthrough);
    void runDueTicks();
    void tick();
    void askForFrame();
    void draw(float blend);
    void obeySettings();

    Playthrough* m_playthrough = nullptr;
    std::unique_ptr<Player> m_player;
    Error m_failure{{}, "the window was never shown"};
    TickClock m_clock;
    double m_speed = 1.0;
    QElapsedTimer m_sinceFrame;
    std::chrono::nanoseconds m_framePeriod{}; ///< The shortest that the frame cap allows.
    std::chrono::steady_clock::time_point m_nextFrame;
    QTimer m_frameTimer;
    QTimer m_unseenTimer;
    std::unique_ptr<WindowInput> m_input;
    std::optional<bool> m_chosenFullscreen; ///< The player's choice, as last seen.
    bool m_paused = false;
    bool m_ended = false;
};

} // namespace kiln
