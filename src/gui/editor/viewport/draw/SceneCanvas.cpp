#include "gui/editor/viewport/draw/SceneCanvas.h"

#include "core/draw/Sighting.h"
#include "game/draw/Stage.h"
#include "game/particles/Preview.h"
#include "game/terrain/TerrainPreview.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/Viewpoint.h"
#include "gui/editor/viewport/draw/GridPass.h"
#include "gui/editor/viewport/draw/WirePass.h"
#include "render/Renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace kiln {
namespace {

constexpr int samples = 4;
constexpr float outlinePixels = 2.0f;

} // namespace

Result<> SceneCanvas::checkOpenGl()
{
    QOpenGLContext context;
    if (!context.create())
        return Error{{}, "Kiln needs OpenGL 3.3, and the graphics driver does not offer it"};
    QOffscreenSurface surface;
    surface.create();
    context.makeCurrent(&surface);
    Diagnostics ignored;
    if (const auto renderer = Renderer::create(ignored); !renderer)
        return renderer.error();
    return {};
}

SceneCanvas::SceneCanvas(Workspace& workspace, const Viewpoint& viewpoint, QWidget* parent)
    : QOpenGLWidget(parent)
    , m_workspace(&workspace)
    , m_viewpoint(&viewpoint)
    , m_colliders(workspace)
    , m_clock([this] { update(); })
{
    QSurfaceFormat smooth = QSurfaceFormat::defaultFormat();
    smooth.setSamples(samples);
    setFormat(smooth);
    setAttribute(Qt::WA_TransparentForMouseEvents);

    const auto redraw = qOverload<>(&QWidget::update);
    connect(&workspace, &Workspace::stageChanged, this, redraw);
    connect(&workspace, &Workspace::runningChanged, this, redraw);
    connect(&workspace, &Workspace::selectionChanged, this, redraw);
    connect(&viewpoint, &Viewpoint::changed, this, redraw);
}

SceneCanvas::~SceneCanvas()
{
    releaseGl();
}

void SceneCanvas::setGridVisible(bool visible)
{
    if (std::exchange(m_gridVisible, visible) != visible)
        update();
}

void SceneCanvas::setFiltersVisible(bool visible)
{
    if (std::exchange(m_filtersVisible, visible) != visible)
        update();
}

void SceneCanvas::setWireframe(bool wireframe)
{
    if (std::exchange(m_wireframe, wireframe) != wireframe)
        update();
}

void SceneCanvas::setQuality(Quality quality)
{
    if (std::exchange(m_quality, quality) != quality)
        update();
}

void SceneCanvas::setAllCollidersVisible(bool visible)
{
    if (m_colliders.setShowsAll(visible))
        update();
}

std::optional<PickHit> SceneCanvas::pick(glm::vec2 pixel)
{
    const glm::vec2 share = pixel / glm::vec2(width(), height());
    if (!m_renderer || glm::floor(share) != glm::vec2(0.0f))
        return std::nullopt;
    makeCurrent();
    const auto hit = m_renderer->pick(m_workspace->stage().extractor().extract(), m_viewpoint->projection().view(),
                                      deviceSize(), share * glm::vec2(deviceSize()));
    doneCurrent();
    return hit;
}

Result<Sighting> SceneCanvas::measure(const DrawList& list, const View& view, glm::ivec2 size, std::uint32_t owner)
{
    if (!m_renderer)
        return Error{{}, "the 3D view has not been shown"};
    makeCurrent();
    Result<Sighting> sighting = m_renderer->measure(list, view, size, owner);
    doneCurrent();
    return sighting;
}

void SceneCanvas::initializeGL()
{
    // Moving to another window may replace the context, and then this is called again.
    m_contextWatch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &SceneCanvas::releaseGl);

    auto renderer = Renderer::create(m_workspace->diagnostics());
    if (!renderer) {
        emit failed(renderer.error());
        return;
    }
    m_renderer = std::move(*renderer);
    if (auto grid = GridPass::create())
        m_grid = std::move(*grid);
    else
        m_workspace->diagnostics().error(grid.error());
}

void SceneCanvas::paintGL()
{
    if (!m_renderer)
        return;
    const std::vector<std::uint32_t> outlined = outlinedSlots();
    m_colliders.update(outlined);
    m_workspace->stage().world().service<particles::Preview>().rehearse(outlined);
    const View view = m_viewpoint->projection().view();
    m_workspace->stage().world().service<TerrainPreview>().viewer = view;
    const DrawList& list = m_workspace->stage().extractor().extract(m_clock.beginFrame());
    const RenderTarget target{defaultFramebufferObject(), deviceSize()};
    const auto scale = static_cast<float>(devicePixelRatioF());

    m_renderer->setQuality(m_quality);
    WirePass* wireframe = wires();
    if (wireframe)
        wireframe->draw(list, view, target);
    else
        m_renderer->draw(list, view, target, {.filters = m_filtersVisible, .keepsPast = m_clock.isRunning()});
    m_clock.endFrame(!wireframe && m_renderer->stats().isAnimated);
    if (m_grid && m_gridVisible)
        m_grid->draw(view, target.size, scale, m_viewpoint->camera().distance(),
                     wireframe ? WirePass::background : list.background);
    if (!outlined.empty())
        m_renderer->drawOutline(list, view, target, outlined, toGlm(theme::selection), outlinePixels * scale);
}

void SceneCanvas::releaseGl()
{
    disconnect(m_contextWatch);
    makeCurrent();
    m_wires.reset();
    m_grid.reset();
    m_renderer.reset();
    doneCurrent();
}

WirePass* SceneCanvas::wires()
{
    if (!m_wireframe) {
        m_wires.reset();
    } else if (!m_wires) {
        if (auto made = WirePass::create())
            m_wires = std::move(*made);
        else
            m_workspace->diagnostics().error(made.error());
    }
    return m_wires.get();
}

glm::ivec2 SceneCanvas::deviceSize() const
{
    // Rounded as Qt rounds the size of the framebuffer.
    const QSize pixels = size() * devicePixelRatioF();
    return {pixels.width(), pixels.height()};
}

std::vector<std::uint32_t> SceneCanvas::outlinedSlots() const
{
    World& world = m_workspace->stage().world();
    std::vector<std::uint32_t> outlined;
    std::vector<bool> seen(world.slotCount());
    for (const ObjectId id : m_workspace->shownSelection()) {
        const Slot root = world.find(id).slot();
        if (root == noSlot || seen[root]) // An override of nothing is in no World.
            continue;
        for (Slot slot = root; slot != noSlot; slot = world.next(slot, root)) {
            if (!seen[slot])
                outlined.push_back(slot);
            seen[slot] = true;
        }
    }
    return outlined;
}

} // namespace kiln
