#include "gui/player/debug/EditorControl.h"

#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "link/EditorLink.h"
#include "net/Session.h"

#include <nlohmann/json.hpp>

#include <QKeyEvent>

namespace kiln {

EditorControl::EditorControl(GameWindow& window, std::unique_ptr<Playthrough>& playthrough, Importer& importer,
                             EditorLink& link, PlaySeat seat)
    : m_window(&window)
    , m_link(&link)
    , m_isOneOfSeveral(seat.players > 1)
    , m_debugger(playthrough, importer)
    , m_profile(window, m_debugger)
{
    if (m_isOneOfSeveral) {
        const QString title = seat.player == 1 ? tr("Player %1 (host) – %2") : tr("Player %1 – %2");
        window.setTitle(title.arg(QString::number(seat.player), window.title()));
    }
    followSharing();
    window.installEventFilter(this);
    connect(&link, &EditorLink::pauseRequested, &window, &GameWindow::setPaused);
    connect(&link, &EditorLink::stepRequested, &window, &GameWindow::step);
    connect(&link, &EditorLink::stopRequested, &window, &GameWindow::end);
    connect(&link, &EditorLink::edited, &window, &GameWindow::refresh);
    connect(&window, &GameWindow::pausedChanged, &link, &EditorLink::setPaused);
    connect(&window, &GameWindow::pausedChanged, this, [this](bool paused) { game().setPaused(paused); });
    connect(&link, &EditorLink::visibilityAsked, this, [&window, &link](ObjectId object) {
        if (const Result<Player*> player = window.player())
            link.sendVisibility(object, findingsAsJson((*player)->inquire(object)));
    });
    // Requests wait in the socket until there is a picture to step and to edit.
    connect(&window, &GameWindow::started, this, [this, &link] {
        link.attach(game(), (*m_window->player())->programs(), [this](const std::string& request) {
            return answer(nlohmann::json::parse(request))
                .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        });
    });

    connect(&link, &EditorLink::aboutToEdit, this, [this] { m_debugger.playOn(); });
    connect(&window, &GameWindow::aboutToTick, this, [this] { m_debugger.playOn(); });
    connect(&window, &GameWindow::ticked, this, [this] {
        followSharing();
        if (m_debugger.afterTick())
            m_window->setPaused(true);
    });
    connect(&window, &GameWindow::frameBegun, this, [this] { m_profile.beginFrame(); });
    connect(&window, &GameWindow::frameDrawn, this, [this](const RenderTarget& target) { m_profile.endFrame(target); });
}

EditorControl::~EditorControl()
{
    m_window->makeCurrent();
}

bool EditorControl::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    return key && obeyKey(key->key(), key->isAutoRepeat());
}

bool EditorControl::obeyKey(int key, bool isRepeat)
{
    const bool pauses = !m_window->isPaused();
    if (key == Qt::Key_F7 && !isRepeat)
        m_isOneOfSeveral ? m_link->askToPause(pauses) : m_window->setPaused(pauses);
    else if (key == Qt::Key_F3 && !isRepeat)
        m_profile.toggleOverlay();
    else if (key == Qt::Key_F10)
        m_isOneOfSeveral ? m_link->askToStep() : m_window->step();
    else if (key == Qt::Key_F8)
        m_isOneOfSeveral ? m_link->askToStop() : m_window->end();
    else
        return false;
    return true;
}

/// A mere try to host or join counts, since a rewind would make it again.
void EditorControl::followSharing()
{
    m_isShared = net::Session::of(game()).isBusy();
    m_wasShared = m_wasShared || m_isShared;
    m_window->setSpeed(m_isShared ? 1.0 : m_speed);
}

nlohmann::json EditorControl::answer(const nlohmann::json& request)
{
    followSharing();
    net::Session& session = net::Session::of(game());
    const std::string kind = request.value("ask", "");
    if (kind == "rewind")
        return rewind(request.value("tick", std::uint64_t{0}));
    if (kind == "hosting")
        return {{"address", session.asHost() ? session.address() : ""}, {"most", game().options().project.mostPlayers}};
    if (kind == "profile") {
        nlohmann::json reply = m_profile.report();
        reply["network"] = m_traffic.report(game());
        return reply;
    }

    nlohmann::json reply = m_debugger.ask(request);
    if (kind == "state") {
        reply["isShared"] = m_isShared;
        reply["wasShared"] = m_wasShared;
    } else if (kind == "speed") {
        m_speed = request.value("factor", 1.0);
        followSharing();
    } else if (kind == "line") {
        session.setConditions({request.value("delay", 0), request.value("jitter", 0), request.value("loss", 0.0)});
    }
    return reply;
}

nlohmann::json EditorControl::rewind(std::uint64_t tick)
{
    if (m_wasShared)
        return {{"refused", "a game that has been shared cannot be rewound: what other machines did is not recorded"}};
    m_window->setPaused(true);
    m_window->replaceGame([&]() -> Playthrough& {
        m_debugger.rewind(tick);
        return m_debugger.playthrough();
    });
    return nlohmann::json::object();
}

} // namespace kiln
