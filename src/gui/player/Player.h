#pragma once

#include "core/input/InputEvent.h"
#include "game/StateReport.h"
#include "game/visibility/Finding.h"

#include <QPointF>
#include <QSize>

#include <memory>

class QImage;
class QWindow;

namespace kiln {

class HudLayer;
class Playthrough;
class ProgramCatalog;
class Renderer;
class ScenePainter;
struct RenderTarget;

/// A game with its picture and its HUD, for a window or for a screenshot.
/// The GL context that it was made in must be current for every call and when it is destroyed.
class Player {
public:
    /// `window` is null without one. `size` is in pixels at a display scale of 1. Waits for the scene's assets.
    static Result<std::unique_ptr<Player>> create(Playthrough& playthrough, QWindow* window, QSize size);

    Player(Playthrough& playthrough, std::unique_ptr<Renderer> renderer, QWindow* window, QSize size);
    ~Player();

    /// The mouse goes to the HUD first, and a click that it takes does not reach the game.
    void post(const InputEvent& event);

    /// Posts what the input file holds for the next tick, and runs that tick. While a change of scene waits for its
    /// files it only waits a little itself, so that the window stays alive.
    void tick();

    /// Shows the HUD what has changed. tick() does this itself.
    void updateHud();

    void resize(QSize size);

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

private:
    bool offerToHud(const InputEvent& event);
    void writeScreenshots();

    Playthrough* m_playthrough;
    std::unique_ptr<ScenePainter> m_painter;
    std::unique_ptr<HudLayer> m_hud; ///< Made when first needed: Qt Quick takes a while to start.
    QWindow* m_window;
    QSize m_size;
    QPointF m_pointer;
    Qt::MouseButtons m_buttons;
    std::optional<FrameStats> m_stats;
};

/// The key for a mouse button, or none.
Key keyOf(Qt::MouseButton button);

} // namespace kiln
