#include "gui/embed/GameHost.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileWatch.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "game/TickClock.h"
#include "gui/embed/GuestContext.h"
#include "gui/player/GlSupport.h"
#include "gui/player/Player.h"
#include "gui/player/bridge/GameBridge.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/LiveObject.h"
#include "gui/player/bridge/Variants.h"
#include "gui/player/input/WindowInput.h"
#include "import/ImportProcess.h"
#include "render/Renderer.h"

#include <kiln/EmbeddedGame.h>

#include <QElapsedTimer>
#include <QInputMethodQueryEvent>
#include <QMetaMethod>
#include <QTimer>

namespace kiln {

/// One game from its start to its end.
struct GameHost::Run {
    explicit Run(Diagnostics::Listener listener) : diagnostics(std::move(listener)) {}

    LiveObject find(const QString& name) const
    {
        Game& game = playthrough->game();
        return name.isEmpty() ? LiveObject(game.globals(), nullptr) : GameBridge::find(game, name.toStdString());
    }

    Diagnostics diagnostics;
    ImportProcess importer;
    std::unique_ptr<Playthrough> playthrough;
    std::shared_ptr<HudChannel> channel;
    std::unique_ptr<GameBridge> bridge;
    std::unique_ptr<WindowInput> input;
    TickClock clock;
    QElapsedTimer sinceFrame;
    bool hasEnded = false;

    // These belong to the context.
    std::unique_ptr<Player> player;
    std::vector<Offscreen> pictures; ///< One is shown, one waits to be, and one is drawn.
    int samples = 0;
};

GameHost::GameHost(EmbeddedGame& owner) : m_owner(&owner)
{
    auto* idleCheck = new QTimer(this);
    connect(idleCheck, &QTimer::timeout, this, &GameHost::pickUpSavedFiles);
    idleCheck->start(200);
}

GameHost::~GameHost()
{
    close();
}

void GameHost::close()
{
    stopPlayer();
    m_run.reset();
}

void GameHost::open(const QString& path)
{
    stopPlayer();
    // Bindings turn to the new game before the old one's objects go.
    const std::unique_ptr<Run> old = std::exchange(m_run, {});
    m_path = path;
    m_error.clear();
    if (!path.isEmpty()) {
        auto run =
            std::make_unique<Run>([this](const Diagnostic& each) { reportLater(QString::fromStdString(each.text())); });
        const Result<Project> project = Project::open(path.toStdString(), run->diagnostics);
        if (project)
            project->files.watch().start();
        auto started = project ? Playthrough::start(*project, {}, run->importer, run->diagnostics) : project.error();
        if (!started)
            return fail(started.error());
        run->playthrough = std::move(*started);
        run->playthrough->game().setPaused(m_isPaused);
        run->channel = std::make_shared<HudChannel>(*run->playthrough, false);
        run->bridge = std::make_unique<GameBridge>(*run->channel);
        // Queued, because the application may well answer by changing the project.
        connect(run->channel.get(), &HudChannel::message, m_owner, &EmbeddedGame::message, Qt::QueuedConnection);
        if (m_area.window) {
            run->input = std::make_unique<WindowInput>(m_area, run->playthrough->game(),
                                                       [own = run.get()] { return own->player.get(); });
            run->input->setSuspended(m_isPaused);
        }
        m_run = std::move(run);
    }
    tellOfLoading();
}

void GameHost::fail(const Error& why)
{
    close();
    m_error = QString::fromStdString(why.text());
    reportLater(m_error);
    tellOfLoading();
}

void GameHost::tellOfLoading()
{
    emit bridgeChanged();
    emit m_owner->loaded();
    emit m_owner->runningChanged();
    emit frameWanted();
}

void GameHost::report(const QString& text)
{
    if (m_owner->isSignalConnected(QMetaMethod::fromSignal(&EmbeddedGame::reported)))
        emit m_owner->reported(text);
    else
        qWarning("%s", qUtf8Printable(text));
}

void GameHost::reportLater(const QString& text)
{
    QMetaObject::invokeMethod(this, [this, text] { report(text); }, Qt::QueuedConnection);
}

QSize GameHost::wantedSize() const
{
    const ProjectSettings* settings = m_run ? &m_run->playthrough->game().options().project : nullptr;
    return settings ? QSize(settings->width, settings->height) : QSize();
}

QObject* GameHost::bridge() const
{
    return m_run ? m_run->bridge.get() : nullptr;
}

bool GameHost::isRunning() const
{
    return m_run && !m_run->hasEnded && !m_isPaused;
}

void GameHost::setRunning(bool running)
{
    const bool changes = std::exchange(m_isPaused, !running) == running;
    if (m_run && m_run->hasEnded && running)
        return open(m_path);
    if (!changes)
        return;
    if (m_run) {
        m_run->sinceFrame.invalidate();
        m_run->playthrough->game().setPaused(!isRunning());
    }
    if (m_run && m_run->input)
        m_run->input->setSuspended(!isRunning());
    emit m_owner->runningChanged();
    emit frameWanted();
}

QVariant GameHost::value(const QString& object, const QString& key) const
{
    return m_run ? readVariant(m_run->find(object).get(), keyNamed(key)) : QVariant();
}

bool GameHost::setValue(const QString& object, const QString& key, const QVariant& value)
{
    const LiveObject found = m_run ? m_run->find(object) : LiveObject();
    const Result<Value> written = found.get()
                                      ? m_run->channel->write(found, keyNamed(key), value)
                                      : Error{{}, concat("there is no object called '", object.toStdString(), "'")};
    if (!written)
        report(QString::fromStdString(written.error().text()));
    emit frameWanted();
    return static_cast<bool>(written);
}

void GameHost::send(const QString& subject, const QString& body)
{
    if (m_run)
        m_run->bridge->send(subject, body);
}

bool GameHost::take(QEvent& event)
{
    return m_run && m_run->input && m_run->input->take(event);
}

QVariant GameHost::answer(Qt::InputMethodQuery query)
{
    QInputMethodQueryEvent question(query);
    take(question);
    return query == Qt::ImEnabled ? question.value(query).toBool() : question.value(query);
}

bool GameHost::startPlayer(QOpenGLContext& viewer)
{
    if (m_context && !m_context->sharesWith(viewer)) {
        stopPlayer();
        m_context.reset();
    }
    if (m_run->player)
        return true;
    if (!m_context)
        m_context = GuestContext::create(viewer);
    if (!m_context) {
        fail(noOpenGl());
        return false;
    }

    const auto current = m_context->use();
    const auto makeWidget = [this](const QString& name) { return widgets.contains(name) ? widgets[name]() : nullptr; };
    Result<std::unique_ptr<Player>> player =
        Player::create(*m_run->playthrough, {m_area.window(), m_area.rect().size(), PlayerSetup::Role::Guest, true,
                                             m_run->channel, makeWidget});
    if (!player) {
        fail(player.error());
        return false;
    }
    m_run->player = std::move(*player);
    m_run->pictures.resize(3);
    m_run->samples = GlDriver{GuestContext::isSoftware()}.samplesFor(m_run->playthrough->game().options().project);
    return true;
}

void GameHost::stopPlayer()
{
    if (!m_run || !m_run->player)
        return;
    const auto current = m_context->use();
    m_run->pictures.clear();
    m_run->player.reset();
}

GameHost::Picture GameHost::advance(QOpenGLContext& viewer, qreal scale)
{
    const QSize pixels = m_area.rect().size() * scale;
    if (!m_run || pixels.isEmpty() || !startPlayer(viewer))
        return {};
    const auto current = m_context->use();
    Run& run = *m_run;
    Game& game = run.playthrough->game();
    const double seconds = run.sinceFrame.isValid() ? static_cast<double>(run.sinceFrame.nsecsElapsed()) / 1e9 : 0.0;
    run.sinceFrame.start();
    run.player->resize(m_area.rect().size());
    run.input->poll();
    const int due = isRunning() ? run.clock.advance(seconds, game.isShared()) : 0;
    for (int tick = 0; tick < due && !game.hasQuit(); ++tick) {
        run.player->tick();
        run.channel->tellNews();
    }
    if (!isRunning())
        run.player->updateHud();

    std::ranges::rotate(run.pictures, run.pictures.begin() + 1);
    run.player->draw(run.pictures.front().begin(pixels, run.samples),
                     isRunning() && !game.isHeld() ? run.clock.blend() : 1.0f);
    const unsigned texture = run.pictures.front().end();
    m_context->finish();
    run.input->obey();
    if (due > 0 || !isRunning())
        QMetaObject::invokeMethod(this, &GameHost::showChanges, Qt::QueuedConnection);
    return {texture, pixels};
}

/// Outside of drawing, where the application may do as it likes.
void GameHost::showChanges()
{
    if (!m_run)
        return;
    m_run->channel->catchUp();
    if (m_run->bridge->update())
        emit bridgeChanged();
    if (m_run && m_run->playthrough->game().hasQuit() && !std::exchange(m_run->hasEnded, true)) {
        m_run->playthrough->game().setPaused(true);
        m_run->input->setSuspended(true);
        emit m_owner->runningChanged();
        emit m_owner->ended();
    }
    if (isRunning())
        emit m_owner->ticked();
}

void GameHost::pickUpSavedFiles()
{
    if (!m_run || !m_run->player)
        return;
    // A paused game still shows what is set from outside.
    if (const auto current = m_context->use(); m_run->player->pickUpSavedFiles() || !isRunning())
        emit frameWanted();
}

} // namespace kiln
