#pragma once

#include "core/base/Result.h"
#include "game/StateReport.h"
#include "gui/player/draw/Offscreen.h"
#include "render/ProgramSurvey.h"

#include <memory>
#include <vector>

namespace kiln {

class Blitter;
class Game;
class Renderer;
class RunningScene;
struct RenderOptions;
struct RenderTarget;
struct View;

/// Draws a game's running scenes, each over the one before and through each of its cameras.
/// The GL context that it was made in must be current for every call and when it is destroyed.
class ScenePainter {
public:
    /// The renderer is for the main scene. Each other scene gets its own, so that none is uploaded twice.
    ScenePainter(Game& game, std::unique_ptr<Renderer> renderer, Blitter& blitter);
    ~ScenePainter();

    /// Brings the scenes' DrawLists up to date. `blend` is how far through the last tick the picture is.
    void extract(float blend);
    /// `view` is the size that the game takes the target to have. A game that `hasInterface` may be no more than that,
    /// and is then not warned that it lacks a camera.
    FrameStats draw(const RenderTarget& target, QSize view, bool hasInterface);

    /// That of the main scene, which is the same RunningScene for the whole game.
    Renderer& mainRenderer() const { return *m_layers.front().renderer; }

    ProgramCatalog& programs() { return m_programs; }

private:
    struct Layer {
        std::weak_ptr<RunningScene> scene;
        std::unique_ptr<Renderer> renderer;
        std::vector<Offscreen> panes;
    };

    Layer* layerFor(const std::shared_ptr<RunningScene>& scene);
    /// Returns whether it drew anything.
    bool drawScene(const std::shared_ptr<RunningScene>& scene, const RenderTarget& target, QSize view, bool drawsOver,
                   bool hasInterface);
    /// From the `first` of the layout's on.
    void drawPanes(Layer& layer, std::size_t first, const RenderTarget& target, QSize view, bool drawsOver);
    /// `shape` is the size that the game takes the target to have.
    void render(Layer& layer, View view, glm::vec2 shape, const RenderTarget& target, const RenderOptions& options);
    std::vector<ProgramSurvey::Subject> drawnScenes() const;

    Game* m_game;
    Blitter* m_blitter;
    std::vector<Layer> m_layers;
    FrameStats m_stats;
    ProgramSurvey m_programs{[this] { return drawnScenes(); }};
};

} // namespace kiln
