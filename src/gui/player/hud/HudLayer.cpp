#include "gui/player/hud/HudLayer.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/components/Hud.h"
#include "core/files/Installation.h"
#include "game/Game.h"
#include "gui/player/hud/GameBridge.h"
#include "gui/player/hud/GameTimeDriver.h"
#include "gui/player/hud/QmlLoader.h"
#include "render/Renderer.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QQmlContext>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

#include <algorithm>

namespace kiln {
namespace {

class RenderControl final : public QQuickRenderControl {
public:
    explicit RenderControl(QWindow* window) : m_window(window) {}

    QWindow* renderWindow(QPoint* /*offset*/) override { return m_window; }

private:
    QWindow* m_window;
};

} // namespace

HudLayer::HudLayer(Game& game, QWindow* window, QSize size, std::function<void(const InputEvent&)> outlet)
    : m_game(&game)
    , m_driver(std::make_unique<GameTimeDriver>())
    , m_bridge(std::make_unique<GameBridge>(game, std::move(outlet)))
    , m_loader(std::make_unique<QmlLoader>(game.document().files(), game.diagnostics(), QmlLoader::Plugins::Load))
    , m_control(std::make_unique<RenderControl>(window))
    , m_blitter(std::make_unique<QOpenGLTextureBlitter>())
{
    m_window = std::make_unique<QQuickWindow>(m_control.get());
    m_window->setColor(Qt::transparent);
    m_loader->engine().rootContext()->setContextProperty("game", m_bridge.get());
    for (const auto signal : {&QQuickRenderControl::renderRequested, &QQuickRenderControl::sceneChanged})
        QObject::connect(m_control.get(), signal, [this] { m_needsRepaint = true; });
    m_control->initialize(QOpenGLContext::currentContext());
    m_blitter->create();
    resize(size);
}

HudLayer::~HudLayer() = default;

void HudLayer::update()
{
    const ProfileZone zone("Update HUD");
    if (m_bridge->update())
        m_loader->engine().rootContext()->setContextProperty("game", m_bridge.get()); // Runs the bindings again.
    m_driver->advanceTo(static_cast<qint64>(m_game->ticks() * 1000 / ticksPerSecond));
    if (hudsChanged())
        loadChanged();
}

bool HudLayer::hudsChanged()
{
    bool changed = std::erase_if(m_watches, [](const Watch& watch) { return watch.scene.expired(); }) > 0;
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all()) {
        auto watch = std::ranges::find(m_watches, scene, [](const Watch& each) { return each.scene.lock(); });
        if (watch == m_watches.end())
            watch = m_watches.insert(watch, {scene});
        const World& world = scene->stage().world();
        const Column<Hud>& huds = world.column<Hud>();
        changed |= huds.changes().any(watch->huds);
        world.sleepChanges().drain(watch->sleep, [&](Slot slot) { changed |= huds.has(slot); });
    }
    return changed;
}

void HudLayer::loadChanged()
{
    std::vector<Shown> old = std::exchange(m_shown, {});
    std::erase_if(old, [](const Shown& each) { return each.scene.expired(); });
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all()) {
        World& world = scene->stage().world();
        for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
            const Hud* hud = world.column<Hud>().find(slot);
            if (!hud || hud->source.empty() || world.isAsleep(slot))
                continue;
            const auto kept = std::ranges::find(old, world.at(slot), &Shown::owner);
            if (kept != old.end() && kept->source == hud->source)
                m_shown.push_back(std::move(*kept));
            else
                m_shown.push_back({scene, world.at(slot), hud->source,
                                   load(hud->source, scene->stage().instance().locate(slot, {"Hud", "source"}))});
            if (m_shown.back().root)
                m_shown.back().root->setZ(static_cast<qreal>(m_shown.size()));
        }
    }
}

std::unique_ptr<QQuickItem> HudLayer::load(Name source, const Location& user)
{
    const std::unique_ptr<QQmlComponent> component = m_loader->compile(source.text(), user);
    if (std::unique_ptr<QQuickItem> item = component ? instantiate(*component, source) : nullptr)
        return item;

    QQmlComponent notice(&m_loader->engine(),
                         QUrl::fromLocalFile(QString::fromStdString(dataPath("qml/BrokenHud.qml"))));
    std::unique_ptr<QQuickItem> item = notice.isReady() ? instantiate(notice, source) : nullptr;
    if (item)
        item->setProperty("source", QString::fromStdString(source.text()));
    return item;
}

std::unique_ptr<QQuickItem> HudLayer::instantiate(QQmlComponent& component, Name source)
{
    std::unique_ptr<QObject> root(component.beginCreate(m_loader->engine().rootContext()));
    auto* item = qobject_cast<QQuickItem*>(root.get());
    // Bindings first run in completeCreate(), and may well use `parent` and the size.
    if (item) {
        item->setParentItem(m_window->contentItem());
        item->setSize(m_window->size());
    } else if (root) {
        m_game->diagnostics().error({{source.text()}, "the root of a HUD must be an Item, such as Item or Rectangle"});
    }
    if (root)
        component.completeCreate();
    m_loader->report(component.errors());
    if (!item)
        return nullptr;
    item->setSize(m_window->size());
    return std::unique_ptr<QQuickItem>(static_cast<QQuickItem*>(root.release()));
}

void HudLayer::resize(QSize size)
{
    if (size == m_window->size())
        return;
    m_window->setGeometry({{}, size});
    m_window->contentItem()->setSize(size);
    for (const Shown& each : m_shown) {
        if (each.root)
            each.root->setSize(size);
    }
}

bool HudLayer::deliver(QEvent& event)
{
    m_control->polishItems();
    event.setAccepted(false);
    QCoreApplication::sendEvent(m_window.get(), &event);
    return event.isAccepted();
}

void HudLayer::repaint(QSize pixels)
{
    if (!m_texture || m_texture->size() != pixels) {
        m_texture = std::make_unique<QOpenGLFramebufferObject>(pixels, QOpenGLFramebufferObject::CombinedDepthStencil);
        m_window->setRenderTarget(m_texture.get());
    }
    m_window->resetOpenGLState();
    m_control->polishItems();
    m_needsRepaint = false;
    m_control->sync();
    m_control->render();
    m_window->resetOpenGLState();
}

void HudLayer::draw(const RenderTarget& target)
{
    const ProfileZone zone("Draw HUD");
    const QSize pixels(target.size.x, target.size.y);
    if (m_needsRepaint || !m_texture || m_texture->size() != pixels)
        repaint(pixels);

    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glViewport(0, 0, pixels.width(), pixels.height());
    gl.glDisable(GL_DEPTH_TEST);
    gl.glDisable(GL_CULL_FACE);
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glEnable(GL_BLEND);
    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // Qt Quick's output is premultiplied.
    m_blitter->bind();
    m_blitter->blit(m_texture->texture(), {}, QOpenGLTextureBlitter::OriginBottomLeft);
    m_blitter->release();
    gl.glDisable(GL_BLEND);
}

} // namespace kiln
