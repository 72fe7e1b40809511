#include "gui/player/ScenePainter.h"

#include "core/base/Diagnostics.h"
#include "core/components/Hud.h"
#include "game/Game.h"
#include "render/Renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTexture>
#include <QOpenGLTextureBlitter>

#include <glm/gtc/color_space.hpp>

namespace kiln {

ScenePainter::ScenePainter(Game& game, std::unique_ptr<Renderer> renderer) : m_game(&game)
{
    const auto scenes = game.scenes().all();
    const auto main = std::ranges::find(scenes, &game.scenes().main(), [](const auto& each) { return each.get(); });
    m_layers.push_back({*main, std::move(renderer)});
}

ScenePainter::~ScenePainter() = default;

Renderer* ScenePainter::rendererFor(const std::shared_ptr<RunningScene>& scene)
{
    for (const Layer& layer : m_layers) {
        if (layer.scene.lock() == scene)
            return layer.renderer.get();
    }
    Result<std::unique_ptr<Renderer>> made = Renderer::create(m_game->diagnostics());
    if (!made)
        m_game->diagnostics().error(made.error());
    return made ? m_layers.emplace_back(Layer{scene, std::move(*made)}).renderer.get() : nullptr;
}

std::vector<ProgramSurvey::Subject> ScenePainter::drawnScenes() const
{
    std::vector<ProgramSurvey::Subject> subjects;
    for (const Layer& layer : m_layers) {
        if (const std::shared_ptr<RunningScene> scene = layer.scene.lock())
            subjects.push_back({layer.renderer.get(), &scene->stage().extractor().drawList(), &scene->stage().world()});
    }
    return subjects;
}

FrameStats ScenePainter::drawScenes(const RenderTarget& target, float blend)
{
    std::erase_if(m_layers, [](const Layer& layer) { return layer.scene.expired(); });
    m_game->stage().assets().poll();

    FrameStats stats;
    RenderOptions options{.keepsDepth = false};
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all()) {
        Extractor& extractor = scene->stage().extractor();
        const DrawList& list = extractor.extract(scene->seconds(blend), blend);
        std::optional<View> view = extractor.cameraView();
        const bool isEmpty = !view && extractor.bounds().empty();
        if (isEmpty && options.drawsOver && list.filters.empty()) // An overlay may be no more than logic and a HUD.
            continue;
        if (!view) {
            if (!isEmpty || (!options.drawsOver && scene->stage().world().column<Hud>().owners().empty()))
                m_game->diagnostics().warning(
                    {{scene->file()}, "the scene has no camera, so it is shown from outside"});
            view = View::framing(extractor.bounds(),
                                 static_cast<float>(target.size.x) / static_cast<float>(target.size.y));
        }
        if (Renderer* renderer = rendererFor(scene)) {
            renderer->draw(list, *view, target, options);
            stats.drawCalls += renderer->stats().drawCalls;
            stats.bytesUploaded += renderer->stats().bytesUploaded;
            stats.programsLinked = renderer->stats().programsLinked; // They share their programs.
            options.drawsOver = true;
        }
    }
    return stats;
}

void ScenePainter::drawFade(const RenderTarget& target, float blend)
{
    const glm::vec4 cover = m_game->scenes().cover(blend);
    if (cover.a <= 0.0f)
        return;
    if (!m_blitter) {
        m_blitter = std::make_unique<QOpenGLTextureBlitter>();
        m_blitter->create();
        m_fadeTexel = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
        m_fadeTexel->setFormat(QOpenGLTexture::RGBA8_UNorm);
        m_fadeTexel->setSize(1, 1);
        m_fadeTexel->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
        m_fadeTexel->allocateStorage();
    }
    const glm::vec4 texel(glm::convertLinearToSRGB(glm::vec3(cover), 2.4f), cover.a);
    m_fadeTexel->setData(QOpenGLTexture::RGBA, QOpenGLTexture::Float32, &texel);

    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glViewport(0, 0, target.size.x, target.size.y);
    gl.glDisable(GL_DEPTH_TEST);
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    m_blitter->bind();
    m_blitter->blit(m_fadeTexel->textureId(), {}, QOpenGLTextureBlitter::OriginBottomLeft);
    m_blitter->release();
    gl.glDisable(GL_BLEND);
}

} // namespace kiln
