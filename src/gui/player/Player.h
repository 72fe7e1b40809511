#pragma once

#include "core/input/InputEvent.h"
#include "game/StateReport.h"
#include "game/visibility/Finding.h"
#include "gui/player/draw/Blitter.h"
#include "gui/player/draw/Framing.h"
#include "gui/player/draw/Offscreen.h"
#include "gui/player/hud/Forms.h"

class QImage;
class QWindow;

namespace kiln {

class GameTimeDriver;
class HudChannel;
class InputRouter;
class Interfaces;
class Playthrough;
class ProgramCatalog;
class Renderer;
class ScenePainter;

/// Where a Player runs.
struct PlayerSetup {
    enum class Role {
        Alone,   ///< The process is the game's, so QML animations run on the game's time.
        Guest,   ///< In another's application.
        Preview, ///< In the editor. It is never ticked.
    };

    QWindow* window = nullptr; ///< Gives the display scale.
    QSize size;                ///< In pixels at a display scale of 1.
    Role role = Role::Alone;
    bool runsProject = true;             ///< Whether the project's own QML and forms are shown.
    std::shared_ptr<HudChannel> channel; ///< For a host that talks to the game too.
    WidgetMaker widgets;
};

/// A game with its picture and its interfaces, for a window or for a screenshot.
/// The GL context that it was made in must be current for all but input, and when it is destroyed.
class Player {
public:
    /// Waits for the scene's assets.
    static Result<std::unique_ptr<Player>> create(Playthrough& playthrough, PlayerSetup setup);

    Player(Playthrough& playthrough, std::unique_ptr<Renderer> renderer, PlayerSetup setup);
    ~Player();

    /// It goes to the game unless an interface takes it.
    void post(const InputEvent& event);

    /// Posts what the input file holds for the next tick, and runs that tick. While a change of scene waits for its
    /// files it only waits a little itself, so that the window stays alive.
    void tick();

    /// Shows the interfaces what has changed. tick() does this itself.
    void updateHud();
    /// Takes up the files that have been saved, if there are any, and then returns true.
    bool pickUpSavedFiles();

    void resize(QSize size);
    const Framing& framing() const { return m_framing; }

    /// `blend` is how far through the last tick the picture is.
    void draw(const RenderTarget& target, float blend = 1.0f);

    /// Draws the last tick off screen, once all that it shows has loaded. `samples` is for anti-aliasing; 0 for none.
    Result<QImage> screenshot(int samples);

    /// Why the picture does or does not show an object of the main scene.
    std::vector<Finding> inquire(ObjectId object);

    /// Those of all running scenes. Using it needs no current context.
    ProgramCatalog& programs();

    /// Empty until a frame has been drawn.
    const std::optional<FrameStats>& stats() const { return m_stats; }

    /// Both are null until a scene has had an interface: Qt Quick takes a while to start.
    Interfaces* interfaces() const { return m_interfaces.get(); }
    InputRouter* router() const { return m_router.get(); }

private:
    void startInterfaces();
    bool offer(const InputEvent& event);
    void replay(const TimedEvent& event);
    void obeyMenus();
    void layOut(float blend);
    void drawView(const RenderTarget& target, float blend);
    QSize pixels() const;
    void writeScreenshots();

    Playthrough* m_playthrough;
    PlayerSetup m_setup;
    Framing m_framing;
    Blitter m_blitter;
    Offscreen m_boxed; ///< The view, if it is shown between bars.
    std::unique_ptr<ScenePainter> m_painter;
    std::unique_ptr<GameTimeDriver> m_driver;
    std::unique_ptr<Interfaces> m_interfaces;
    std::unique_ptr<InputRouter> m_router;
    std::optional<std::uint64_t> m_laidOutTick;
    bool m_hasPaused = false;
    std::optional<FrameStats> m_stats;
};

} // namespace kiln
