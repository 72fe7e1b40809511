#include "gui/player/GameWindow.h"

#include "core/input/DeviceRequests.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "gui/player/GlSupport.h"
#include "gui/player/Player.h"
#include "gui/player/input/WindowInput.h"
#include "render/Renderer.h"

#include <QIcon>
#include <QOpenGLContext>

namespace kiln {
namespace {

/// How often a window looks for saved files and, if it draws nothing, being paused or hidden, whether it should end.
constexpr int idleCheckMs = 100;
/// How often a shared game ticks on while its window is minimised or hidden.
constexpr int unseenCheckMs = 16;

/// With fewer frames, each would be owed more ticks than the TickClock gives, and the game would slow down.
constexpr int lowestFrameCap = 15;

PlayArea allOf(QWindow& window)
{
    return {[&window] { return &window; },
            [&window] { return QRect({}, window.size()); },
            [&window] { return window.isActive(); },
            [&window] { window.requestActivate(); },
            [&window](bool hidden) { hidden ? window.setCursor(Qt::BlankCursor) : window.unsetCursor(); },
            false};
}

} // namespace

Result<std::unique_ptr<GameWindow>> GameWindow::create(Playthrough& playthrough, const ProjectSettings& settings)
{
    const Result<GlDriver> driver = probeGlDriver();
    if (!driver)
        return driver.error();
    QSurfaceFormat format = glFormat();
    format.setSwapInterval(settings.vsync ? 1 : 0);
    if (const int samples = driver->samplesFor(settings); samples > 0)
        format.setSamples(samples);

    auto window = std::make_unique<GameWindow>(playthrough, format);
    window->setTitle(QString::fromStdString(settings.title));
    if (settings.frameCap > 0)
        window->m_framePeriod = std::chrono::nanoseconds(1'000'000'000 / std::max(settings.frameCap, lowestFrameCap));
    const bool hasOwnIcon = !settings.icon.empty() && !runningExport(); // An export has made it the application's.
    if (const auto icon = hasOwnIcon ? playthrough.game().document().files().resolve(settings.icon) : Error())
        window->setIcon(QIcon(QString::fromStdString(icon->string())));
    window->resize(settings.width, settings.height);
    if (settings.fullscreen)
        window->setWindowState(Qt::WindowFullScreen);
    return window;
}

GameWindow::GameWindow(Playthrough& playthrough, const QSurfaceFormat& format)
    : m_chosenFullscreen(playthrough.preferences().settings().fullscreen)
{
    takeUp(playthrough);
    setFormat(format);
    connect(this, &QOpenGLWindow::frameSwapped, this, [this] {
        if (m_player)
            m_input->obey();
        obeySettings();
        if (m_playthrough->isOver())
            end();
        else if (!m_paused || !m_playthrough->game().stage().assets().loading().empty())
            askForFrame();
    });
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] { update(); });
    auto* idleCheck = new QTimer(this);
    connect(idleCheck, &QTimer::timeout, this, [this] {
        if (player() && m_player->pickUpSavedFiles())
            update();
        if (m_playthrough->isOver() && m_player)
            end();
        else if (m_player && (m_paused || !isExposed()))
            m_input->poll();
    });
    idleCheck->start(idleCheckMs);

    m_unseenTimer.setTimerType(Qt::PreciseTimer);
    m_unseenTimer.setInterval(unseenCheckMs);
    connect(&m_unseenTimer, &QTimer::timeout, this, [this] {
        if (m_sinceFrame.isValid() && m_sinceFrame.elapsed() >= unseenCheckMs && !isExposed() && player())
            runDueTicks();
    });
}

GameWindow::~GameWindow()
{
    makeCurrent();
    m_player.reset();
}

void GameWindow::takeUp(Playthrough& playthrough)
{
    m_playthrough = &playthrough;
    m_input = std::make_unique<WindowInput>(allOf(*this), playthrough.game(), [this] { return m_player.get(); });
}

/// The times add up exactly, so the rate is right although a timer counts whole milliseconds.
void GameWindow::askForFrame()
{
    if (m_frameTimer.isActive())
        return;
    const auto now = std::chrono::steady_clock::now();
    m_nextFrame = std::max(m_nextFrame + m_framePeriod, now);
    if (const auto wait = std::chrono::floor<std::chrono::milliseconds>(m_nextFrame - now); wait.count() > 0)
        m_frameTimer.start(wait);
    else
        update();
}

void GameWindow::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    m_sinceFrame.invalidate();
    m_input->setSuspended(paused || m_ended);
    emit pausedChanged(paused);
    update();
}

void GameWindow::step()
{
    setPaused(true);
    if (!player() || m_playthrough->isOver())
        return;
    m_input->poll();
    tick();
    if (isExposed()) {
        draw(1.0f);
        context()->swapBuffers(this);
    }
    m_input->obey();
}

void GameWindow::refresh()
{
    if (player())
        m_player->updateHud();
    update();
}

Result<Player*> GameWindow::player()
{
    if (!m_player)
        return m_failure;
    makeCurrent();
    return m_player.get();
}

void GameWindow::initializeGL()
{
    Result<std::unique_ptr<Player>> player = Player::create(*m_playthrough, {this, size()});
    if (player) {
        m_player = std::move(*player);
        emit started();
    } else {
        m_failure = player.error();
        end();
    }
}

void GameWindow::resizeGL(int width, int height)
{
    if (m_player)
        m_player->resize({width, height});
}

void GameWindow::paintGL()
{
    if (!m_player)
        return;
    emit frameBegun();
    runDueTicks();
    draw(m_paused || m_playthrough->game().isHeld() ? 1.0f : m_clock.blend());
}

void GameWindow::runDueTicks()
{
    const double seconds = m_sinceFrame.isValid() ? static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9 : 0.0;
    m_sinceFrame.start();
    m_input->poll();
    const bool isShared = m_playthrough->game().isShared();
    for (int due = m_paused || m_ended ? 0 : m_clock.advance(seconds * m_speed, isShared);
         due > 0 && !m_paused && !m_playthrough->isOver(); --due)
        tick();
    if (isShared != m_unseenTimer.isActive())
        isShared ? m_unseenTimer.start() : m_unseenTimer.stop();
}

void GameWindow::draw(float blend)
{
    const QSize pixels = size() * devicePixelRatio();
    const RenderTarget target{defaultFramebufferObject(), {pixels.width(), pixels.height()}};
    if (!pixels.isEmpty())
        m_player->draw(target, blend);
    emit frameDrawn(target);
}

void GameWindow::tick()
{
    emit aboutToTick();
    const std::uint64_t before = m_playthrough->game().ticks();
    m_player->tick();
    if (m_playthrough->game().ticks() != before)
        emit ticked();
}

void GameWindow::replaceGame(const std::function<Playthrough&()>& replace)
{
    makeCurrent();
    m_input.reset();
    m_player.reset();
    takeUp(replace());
    m_input->setSuspended(m_paused);
    initializeGL();
    update();
}

bool GameWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Close) {
        // The window stays until its owner has taken what it needs from the context.
        event->ignore();
        end();
        return true;
    }
    return m_input->take(*event) || QOpenGLWindow::event(event);
}

void GameWindow::obeySettings()
{
    const std::optional<bool> chosen = m_playthrough->preferences().settings().fullscreen;
    if (std::exchange(m_chosenFullscreen, chosen) != chosen && chosen) // A rewind may lose the choice.
        setWindowState(*chosen ? Qt::WindowFullScreen : Qt::WindowNoState);

    auto& requests = m_playthrough->game().globals().world().service<DeviceRequests>();
    if (const std::optional<bool> fills = std::exchange(requests.fullscreen, std::nullopt))
        setWindowState(*fills ? Qt::WindowFullScreen : Qt::WindowNoState);
    if (const std::optional<glm::ivec2> pixels = std::exchange(requests.windowSize, std::nullopt))
        resize(pixels->x, pixels->y);
}

void GameWindow::end()
{
    m_input->setSuspended(true);
    if (!std::exchange(m_ended, true))
        emit ended();
}

} // namespace kiln
