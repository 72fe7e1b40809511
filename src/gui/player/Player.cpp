#include "gui/player/Player.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/input/DeviceRequests.h"
#include "game/Playthrough.h"
#include "game/visibility/Inquiry.h"
#include "gui/player/GlSupport.h"
#include "gui/player/PngFile.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/draw/ScenePainter.h"
#include "gui/player/hud/GameTimeDriver.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"
#include "gui/player/input/InputRouter.h"
#include "gui/player/text/QtTypesetter.h"
#include "render/Renderer.h"

#include <QImage>
#include <QOpenGLFramebufferObject>
#include <QWindow>

namespace kiln {

Result<std::unique_ptr<Player>> Player::create(Playthrough& playthrough, PlayerSetup setup)
{
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create(playthrough.game().diagnostics());
    if (!renderer)
        return renderer.error();
    return std::make_unique<Player>(playthrough, std::move(*renderer), std::move(setup));
}

Player::Player(Playthrough& playthrough, std::unique_ptr<Renderer> renderer, PlayerSetup setup)
    : m_playthrough(&playthrough)
    , m_setup(std::move(setup))
    , m_framing(playthrough.game().options().project, m_setup.size)
    , m_painter(std::make_unique<ScenePainter>(playthrough.game(), std::move(renderer), m_blitter))
{
    if (!m_setup.channel)
        m_setup.channel = std::make_shared<HudChannel>(playthrough, m_setup.role == PlayerSetup::Role::Preview
                                                                        || playthrough.replaysHud());
    installTypesetter();
    playthrough.game().stage().loadAll();
    updateHud();
    obeyMenus();
}

Player::~Player() = default;

void Player::post(const InputEvent& event)
{
    if (offer(event))
        m_playthrough->game().noteTaken(event);
    else
        m_playthrough->game().post(event);
}

void Player::replay(const TimedEvent& event)
{
    if (!event.isForHud && !m_playthrough->replaysRecording())
        return post(event.event);
    offer(event.event);
    if (event.isForHud)
        m_playthrough->game().noteTaken(event.event);
    else
        m_playthrough->game().post(event.event);
}

bool Player::offer(const InputEvent& event)
{
    if (!m_router)
        return false;
    if (m_laidOutTick != m_playthrough->game().ticks())
        layOut(1.0f);
    return m_router->offer(event);
}

void Player::tick()
{
    Game& game = m_playthrough->game();
    if (!game.scenes().waitForFiles(std::chrono::milliseconds(3)) && !game.isShared()) // Others do not wait.
        return;
    for (const TimedEvent& each : m_playthrough->takeDueEvents())
        replay(each);
    for (const auto& scene : game.scenes().all())
        scene->stage().extractor().beginTick();
    game.tick();
    game.scenes().waitForFiles({}); // So that a new scene with nothing to load is never covered.
    updateHud();
    obeyMenus();
    writeScreenshots();
    if (game.ticks() % ticksPerSecond == 0) // Not at each step of a slider.
        m_playthrough->preferences().save();
}

/// Only after a tick: a button that changes the scene ends the pause for the tick that does so.
void Player::obeyMenus()
{
    const bool wanted = m_setup.channel->wantsPause() || (m_interfaces && m_interfaces->screen().hasPausingMenu());
    const bool isHeld = m_playthrough->game().isHeld();
    if (std::exchange(m_hasPaused, wanted) && !wanted && isHeld)
        m_setup.channel->post(CommandEvent{CommandEvent::Kind::Resume});
    else if (wanted && !isHeld && !m_playthrough->game().isShared())
        m_setup.channel->post(CommandEvent{CommandEvent::Kind::Pause});
}

void Player::writeScreenshots()
{
    Game& game = m_playthrough->game();
    for (const std::filesystem::path& file : game.scenes().screenshots()) {
        const Result<QImage> image = screenshot(antialiasingSamples);
        std::error_code ignored; // Writing then fails, and says why.
        std::filesystem::create_directories(file.parent_path(), ignored);
        if (const Result<> written = image ? writePng(*image, file) : image.error(); !written)
            game.diagnostics().error(written.error());
    }
}

void Player::startInterfaces()
{
    Game& game = m_playthrough->game();
    if (m_setup.role == PlayerSetup::Role::Alone)
        m_driver = std::make_unique<GameTimeDriver>();
    m_interfaces = std::make_unique<Interfaces>(HudMount::Site{m_setup.channel.get(), m_setup.window, m_setup.widgets,
                                                               m_setup.role == PlayerSetup::Role::Preview},
                                                m_setup.runsProject, m_framing.view);
    m_router = std::make_unique<InputRouter>(*m_setup.channel, *m_interfaces, [this](const InputEvent& release) {
        if (!m_playthrough->replaysRecording())
            m_playthrough->game().post(release);
    });
    game.globals().world().service<DeviceRequests>().usesGamepads = true;
}

void Player::updateHud()
{
    Game& game = m_playthrough->game();
    if (!m_interfaces && MountPlans::isNeededBy(game))
        startInterfaces();
    if (!m_interfaces)
        return;
    if (m_driver)
        m_driver->advanceTo(static_cast<qint64>(game.ticks() * 1000 / ticksPerSecond));
    m_interfaces->update();
    m_router->update();
    m_laidOutTick.reset();
}

bool Player::pickUpSavedFiles()
{
    if (!m_playthrough->pickUpSavedFiles())
        return false;
    if (m_interfaces)
        m_interfaces->reloadChanged();
    return true;
}

void Player::resize(QSize size)
{
    m_framing = {m_playthrough->game().options().project, size};
    m_laidOutTick.reset();
}

void Player::layOut(float blend)
{
    m_painter->extract(blend);
    if (m_interfaces)
        m_interfaces->place(m_framing.view);
    m_laidOutTick = m_playthrough->game().ticks();
}

void Player::draw(const RenderTarget& target, float blend)
{
    const ProfileZone zone("Draw");
    const QSize whole(target.size.x, target.size.y);
    const QRect area = scaledPart(m_framing.area, m_framing.window, whole);
    if (area.size() == whole)
        return drawView(target, blend);
    drawView(m_boxed.begin(area.size(), Offscreen::samplesOf(target)), blend);
    const unsigned picture = m_boxed.end();
    Blitter::blacken(target);
    m_blitter.draw(picture, target, Blitter::Mix::Replace, area);
}

void Player::drawView(const RenderTarget& target, float blend)
{
    layOut(blend);
    if (m_interfaces) {
        m_router->aimAgain();
        m_interfaces->paintPanels();
    }
    m_stats = m_painter->draw(target, m_framing.view, MountPlans::isNeededBy(m_playthrough->game()));
    if (m_interfaces)
        m_interfaces->draw(target, m_blitter);
    if (const glm::vec4 cover = m_playthrough->game().scenes().cover(blend); cover.a > 0.0f)
        m_blitter.cover(cover, target);
}

QSize Player::pixels() const
{
    return m_framing.window * (m_setup.window ? m_setup.window->devicePixelRatio() : 1.0);
}

std::vector<Finding> Player::inquire(ObjectId object)
{
    return inquireInGame(m_playthrough->game(), object, {pixels().width(), pixels().height()},
                         std::bind_front(&Renderer::measure, &m_painter->mainRenderer()));
}

ProgramCatalog& Player::programs()
{
    return m_painter->programs();
}

Result<QImage> Player::screenshot(int samples)
{
    SceneStack& scenes = m_playthrough->game().scenes();
    for (const auto& scene : scenes.all())
        scene->stage().loadAll();
    scenes.waitForFiles({});
    if (m_interfaces)
        m_interfaces->wakePanels();

    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::Depth);
    format.setSamples(samples);
    const QSize size = pixels();
    const QOpenGLFramebufferObject framebuffer(size, format);
    if (!framebuffer.isValid())
        return Error{{}, concat("OpenGL cannot make a picture of ", size.width(), 'x', size.height(), " pixels")};
    draw({framebuffer.handle(), {size.width(), size.height()}});
    return framebuffer.toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace kiln
