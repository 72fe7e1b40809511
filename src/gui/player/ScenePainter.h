#pragma once

#include "core/base/Result.h"
#include "game/StateReport.h"
#include "render/ProgramSurvey.h"

#include <glm/glm.hpp>
#include <memory>
#include <vector>

class QOpenGLTexture;
class QOpenGLTextureBlitter;

namespace kiln {

class Game;
class Renderer;
class RunningScene;
struct RenderTarget;

/// Draws a game's running scenes, each over the one before, and the fade between scenes.
/// The GL context that it was made in must be current for every call and when it is destroyed.
class ScenePainter {
public:
    /// The renderer is for the main scene. Each other scene gets its own, so that none is uploaded twice.
    ScenePainter(Game& game, std::unique_ptr<Renderer> renderer);
    ~ScenePainter();

    /// `blend` is how far through the last tick the picture is.
    FrameStats drawScenes(const RenderTarget& target, float blend);
    void drawFade(const RenderTarget& target, float blend);

    /// That of the main scene, which is the same RunningScene for the whole game.
    Renderer& mainRenderer() const { return *m_layers.front().renderer; }

    ProgramCatalog& programs() { return m_programs; }

private:
    struct Layer {
        std::weak_ptr<RunningScene> scene;
        std::unique_ptr<Renderer> renderer;
    };

    Renderer* rendererFor(const std::shared_ptr<RunningScene>& scene);
    std::vector<ProgramSurvey::Subject> drawnScenes() const;

    Game* m_game;
    std::vector<Layer> m_layers;
    ProgramSurvey m_programs{[this] { return drawnScenes(); }};
    // Made for the first fade.
    std::unique_ptr<QOpenGLTextureBlitter> m_blitter;
    std::unique_ptr<QOpenGLTexture> m_fadeTexel;
};

} // namespace kiln
