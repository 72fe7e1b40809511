#include "app/bench/HudCost.h"

#include "app/bench/scenes/PeerScenes.h"
#include "core/base/Diagnostics.h"
#include "game/Playthrough.h"
#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"
#include "import/ImportProcess.h"
#include "render/Renderer.h"

#include <QElapsedTimer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

#include <algorithm>

namespace kiln {

Figures compareWithQuad(GameWindow& window, double scale)
{
    constexpr int rounds = 600;
    Player& withHud = **window.player();
    Diagnostics diagnostics(Diagnostics::print);
    ImportProcess importer;
    Playthrough playthrough(Document(ProjectFiles("."), bench::oneCube(scale)), {}, {.headless = true, .seed = 1}, {},
                            importer, diagnostics);
    const Result<std::unique_ptr<Player>> bare = Player::create(playthrough, {&window, window.size()});
    if (!bare)
        return {};
    const RenderTarget target{window.defaultFramebufferObject(), {window.width(), window.height()}};
    const int repaints = withHud.interfaces()->repaints();
    Blitter blitter;

    std::array<std::vector<double>, 3> times;
    for (int frame = 0; frame < 3 * rounds; ++frame) {
        const int kind = (frame + frame / 3) % 3; // So that none always follows the same other.
        Player& player = kind == 0 ? withHud : **bare;
        QElapsedTimer timer;
        timer.start();
        player.tick();
        player.draw(target);
        if (kind == 1)
            blitter.draw(withHud.interfaces()->screen().picture()->texture(), target, Blitter::Mix::Premultiplied);
        window.context()->swapBuffers(&window);
        window.context()->functions()->glFinish();
        times[kind].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::for_each(times, std::ranges::sort);
    return {{"hud_ms", times[0][rounds / 2]},
            {"quad_ms", times[1][rounds / 2]},
            {"bare_ms", times[2][rounds / 2]},
            {"hud_repaints", withHud.interfaces()->repaints() - repaints}};
}

} // namespace kiln
