#include "gui/player/debug/EditorControl.h"

#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "link/EditorLink.h"

#include <nlohmann/json.hpp>

#include <QKeyEvent>

namespace kiln {

EditorControl::EditorControl(GameWindow& window, std::unique_ptr<Playthrough>& playthrough, Importer& importer,
                             EditorLink& link)
    : m_window(&window)
    , m_debugger(playthrough, importer)
    , m_profile(window, m_debugger)
{
    window.installEventFilter(this);
    connect(&link, &EditorLink::pauseRequested, &window, &GameWindow::setPaused);
    connect(&link, &EditorLink::stepRequested, &window, &GameWindow::step);
    connect(&link, &EditorLink::stopRequested, &window, &GameWindow::end);
    connect(&link, &EditorLink::edited, &window, &GameWindow::refresh);
    connect(&window, &GameWindow::pausedChanged, &link, &EditorLink::setPaused);
    connect(&window, &GameWindow::pausedChanged, this,
            [this](bool paused) { m_debugger.playthrough().game().setPaused(paused); });
    connect(&link, &EditorLink::visibilityAsked, this, [&window, &link](ObjectId object) {
        if (const Result<Player*> player = window.player())
            link.sendVisibility(object, findingsAsJson((*player)->inquire(object)));
    });
    // Requests wait in the socket until there is a picture to step and to edit.
    connect(&window, &GameWindow::started, this, [this, &link] {
        link.attach(m_debugger.playthrough().game(), (*m_window->player())->programs(),
                    std::bind_front(&EditorControl::answer, this));
    });

    connect(&link, &EditorLink::aboutToEdit, this, [this] { m_debugger.playOn(); });
    connect(&window, &GameWindow::aboutToTick, this, [this] { m_debugger.playOn(); });
    connect(&window, &GameWindow::ticked, this, [this] {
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
    if (key && key->key() == Qt::Key_F7 && !key->isAutoRepeat())
        m_window->setPaused(!m_window->isPaused());
    else if (key && key->key() == Qt::Key_F3 && !key->isAutoRepeat())
        m_profile.toggleOverlay();
    else if (key && key->key() == Qt::Key_F10)
        m_window->step();
    else if (key && key->key() == Qt::Key_F8)
        m_window->end();
    else
        return false;
    return true;
}

std::string EditorControl::answer(const std::string& request)
{
    const nlohmann::json asked = nlohmann::json::parse(request);
    const std::string kind = asked.value("ask", "");
    if (kind == "speed") {
        m_window->setSpeed(asked.value("factor", 1.0));
    } else if (kind == "rewind") {
        m_window->setPaused(true);
        m_window->replaceGame([&]() -> Playthrough& {
            m_debugger.rewind(asked.value("tick", std::uint64_t{0}));
            return m_debugger.playthrough();
        });
    }
    return (kind == "profile" ? m_profile.report() : m_debugger.ask(asked))
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace kiln
