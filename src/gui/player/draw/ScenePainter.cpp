#include "gui/player/draw/ScenePainter.h"

#include "core/base/Diagnostics.h"
#include "core/components/Camera.h"
#include "core/world/ScreenLayout.h"
#include "game/Game.h"
#include "gui/player/draw/Blitter.h"
#include "gui/player/draw/Framing.h"
#include "render/Renderer.h"

namespace kiln {

ScenePainter::ScenePainter(Game& game, std::unique_ptr<Renderer> renderer, Blitter& blitter)
    : m_game(&game)
    , m_blitter(&blitter)
{
    const auto scenes = game.scenes().all();
    const auto main = std::ranges::find(scenes, &game.scenes().main(), [](const auto& each) { return each.get(); });
    m_layers.push_back({*main, std::move(renderer)});
}

ScenePainter::~ScenePainter() = default;

ScenePainter::Layer* ScenePainter::layerFor(const std::shared_ptr<RunningScene>& scene)
{
    for (Layer& layer : m_layers) {
        if (layer.scene.lock() == scene)
            return &layer;
    }
    Result<std::unique_ptr<Renderer>> made = Renderer::create(m_game->diagnostics());
    if (!made)
        m_game->diagnostics().error(made.error());
    return made ? &m_layers.emplace_back(Layer{scene, std::move(*made)}) : nullptr;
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

void ScenePainter::extract(float blend)
{
    m_game->stage().assets().poll();
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all())
        scene->stage().extractor().extract(scene->seconds(blend), blend);
}

FrameStats ScenePainter::draw(const RenderTarget& target, QSize view, bool hasInterface)
{
    std::erase_if(m_layers, [](const Layer& layer) { return layer.scene.expired(); });
    m_stats = {};
    bool drawsOver = false;
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all())
        drawsOver |= drawScene(scene, target, view, drawsOver, hasInterface);
    return m_stats;
}

bool ScenePainter::drawScene(const std::shared_ptr<RunningScene>& scene, const RenderTarget& target, QSize view,
                             bool drawsOver, bool hasInterface)
{
    const Extractor& extractor = scene->stage().extractor();
    const glm::vec2 shape(view.width(), view.height());
    const bool hasCamera = extractor.layout().paneCount() > 0;
    const std::size_t sharing = extractor.layout().sharing().size();
    const bool isEmpty = !hasCamera && extractor.bounds().empty();
    if (isEmpty && drawsOver && extractor.drawList().filters.empty()) // An overlay may be no more than logic and a HUD.
        return false;
    Layer* layer = layerFor(scene);
    if (!layer)
        return false;

    const RenderOptions whole{.drawsOver = drawsOver, .keepsDepth = false};
    if (!hasCamera) {
        if (!isEmpty || (!drawsOver && !hasInterface))
            m_game->diagnostics().warning({{scene->file()}, "the scene has no camera, so it is shown from outside"});
        render(*layer, View::framing(extractor.bounds(), shape.x / shape.y), shape, target, whole);
    } else if (sharing == 1) {
        render(*layer, *extractor.cameraView(), shape, target, whole);
    } else if (!drawsOver) {
        Blitter::blacken(target);
    }
    drawPanes(*layer, sharing == 1 ? 1 : 0, target, view, drawsOver);
    return true;
}

void ScenePainter::drawPanes(Layer& layer, std::size_t first, const RenderTarget& target, QSize view, bool drawsOver)
{
    Stage& stage = layer.scene.lock()->stage();
    const ScreenLayout& layout = stage.extractor().layout();
    layer.panes.resize(layout.paneCount() - first);
    for (std::size_t index = 0; index < layer.panes.size(); ++index) {
        const Pane pane = layout.pane(first + index, stage.world(), {view.width(), view.height()});
        const bool isInset = stage.world().column<Camera>().read(pane.camera).place == Camera::Place::Inset;
        const bool isClear = drawsOver && !isInset;
        const QRect area =
            scaledPart({pane.corner.x, pane.corner.y, pane.size.x, pane.size.y}, view, {target.size.x, target.size.y});
        // A filter's earlier frame would be another camera's.
        render(layer, stage.extractor().viewThrough(pane.camera), pane.size,
               layer.panes[index].begin(area.size(), Offscreen::samplesOf(target)),
               {.transparentBackground = isClear,
                .filters = !isInset,
                .keepsPast = false,
                .keepsDepth = false,
                .isPane = true});
        m_blitter->draw(layer.panes[index].end(), target, isClear ? Blitter::Mix::Premultiplied : Blitter::Mix::Replace,
                        area);
    }
}

void ScenePainter::render(Layer& layer, View view, glm::vec2 shape, const RenderTarget& target,
                          const RenderOptions& options)
{
    if (m_game->options().project.scaling == Scaling::Stretch) {
        const glm::vec2 scale = glm::vec2(target.size) / shape;
        view.stretch = scale.x / scale.y;
    }
    layer.renderer->setQuality(m_game->options().project.quality);
    layer.renderer->draw(layer.scene.lock()->stage().extractor().drawList(), view, target, options);
    const RenderStats& stats = layer.renderer->stats();
    m_stats.drawCalls += stats.drawCalls;
    m_stats.bytesUploaded += stats.bytesUploaded;
    m_stats.programsLinked = stats.programsLinked; // They share their programs.
}

} // namespace kiln
