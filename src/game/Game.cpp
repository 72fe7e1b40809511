#include "game/Game.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/input/ThreadedResults.h"
#include "logic/SetTexts.h"

#include <algorithm>

namespace kiln {
namespace {

/// Whether it would be kept for the next tick, however long that is in coming.
bool piles(const InputEvent& event)
{
    return std::visit(Overloaded{
                          [](const KeyEvent& key) { return key.down; },
                          [](const PadButtonEvent& button) { return button.down; },
                          [](const MotionEvent&) { return true; },
                          [](const WheelEvent&) { return true; },
                          [](const TextEvent&) { return true; },
                          [](const auto&) { return false; },
                      },
                      event);
}

} // namespace

Game::Game(Document document, Importer& importer, Diagnostics& diagnostics, GameOptions options)
    : m_diagnostics(&diagnostics)
    , m_document(std::move(document))
    , m_assets(m_document.files(), importer, diagnostics)
    , m_options(std::move(options))
    , m_scenes(m_document, m_assets, diagnostics, m_options, m_globals)
    , m_random(m_options.seed)
{
    m_input.apply(ViewSizeEvent{{m_options.project.width, m_options.project.height}});
    if (Network::make)
        m_network = Network::make(*this);
}

void Game::post(const InputEvent& event)
{
    if (m_isRecording && !std::holds_alternative<ResultEvent>(event)) // That is recorded when it arrives.
        m_recording.push_back({m_ticks + 1, event});
    if (m_isHeld && piles(event))
        return;
    std::visit(
        Overloaded{
            [this](const auto& control) { m_input.apply(control); },
            [this](const PointerEvent& pointer) {
                m_input.apply(PointerEvent{pointer.position, pointer.isWarp || m_isHeld});
            },
            [this](const ViewSizeEvent& size) {
                if (m_options.project.scaling == Scaling::Extend)
                    m_input.apply(size);
            },
            [this](const CommandEvent& command) { obey(command); },
            [this](const ResultEvent& result) { m_gameWorld.service<ThreadedResults>().due.push_back(result.serial); },
            [this](const BindEvent& binding) { bind(binding.action); },
            [this](const Message& message) { m_outbox.push_back(message); },
            [this](const PropertyEvent& property) { setProperty(property); },
            [this](const Edit& edit) { applyEdit(edit); },
        },
        event);
}

void Game::noteTaken(const InputEvent& event)
{
    if (m_isRecording)
        m_recording.push_back({m_ticks + 1, event, true});
}

void Game::obey(const CommandEvent& command)
{
    using Kind = CommandEvent::Kind;
    if (m_network && m_network->isGuest() && (command.kind == Kind::Scene || command.kind == Kind::Restart)) {
        m_network->leave(); // The scene is the host's, so a guest can only go to another alone.
        m_afterLeaving = command;
        return;
    }
    Result<> done;
    if (command.kind == Kind::Scene)
        done = m_scenes.change(m_scenes.main(), command.scene, 0.0f, {});
    else if (command.kind == Kind::Restart)
        done = m_scenes.startAgain({});
    else if (command.kind == Kind::Quit)
        m_scenes.quit();
    if (!done)
        m_diagnostics->error(done.error());
    m_isHeld = command.kind == Kind::Pause && !isShared();
    tellOfPause();
}

void Game::bind(const Action& action)
{
    std::vector<Action>& actions = m_options.project.actions;
    if (const auto found = std::ranges::find(actions, action.name, &Action::name); found != actions.end())
        found->controls = action.controls;
    else
        m_diagnostics->error({{}, concat("there is no action called '", action.name, "' to bind")});
}

void Game::setProperty(const PropertyEvent& event)
{
    RunningScene* scene = event.scene.empty() ? &m_scenes.main() : m_scenes.find(event.scene);
    const Object object = event.object.empty() ? m_globals
                          : scene              ? scene->stage().world().find(event.object)
                                               : Object();
    if (object)
        object.set(event.key, event.value);
}

void Game::applyEdit(const Edit& edit)
{
    if (const Result<Edit> applied = m_document.apply(edit); !applied)
        return m_diagnostics->error(applied.error());
    if (const auto* file = std::get_if<SetFileText>(&edit);
        file && assetKindOf(file->file.text()) == AssetKind::Logic) {
        auto& sets = m_gameWorld.service<SetTexts>();
        sets.edited[m_document.files().identify(file->file.text())] = file->text;
        ++sets.revision;
    }
    for (const auto& scene : m_scenes.all())
        scene->refresh();
}

void Game::tick()
{
    const ProfileZone tickZone("Tick");
    ++m_ticks;
    if (m_network)
        hearNetwork();
    const std::size_t told = m_heldMail.size();
    std::ranges::move(m_outbox, std::back_inserter(m_heldMail));
    m_outbox.clear();
    if (m_isHeld) {
        m_news = std::span(m_heldMail).subspan(told);
        m_scenes.rest();
        return;
    }
    m_inbox.swap(m_heldMail);
    m_heldMail.clear();
    m_news = std::span(m_inbox).subspan(told);
    m_input.advance();
    const auto guests = m_network ? m_network->exchangeInput(m_input) : std::span<const Input* const>();
    m_scenes.tick({m_ticks, 1.0f / ticksPerSecond, m_input, m_inbox, m_outbox, m_random, 0.0, guests});
    if (m_network)
        m_network->afterTick(m_outbox);

    auto& results = m_gameWorld.service<ThreadedResults>();
    results.due.clear();
    for (const std::uint64_t serial : std::exchange(results.arrived, {})) {
        if (m_isRecording)
            m_recording.push_back({m_ticks, ResultEvent{serial}});
    }
}

void Game::hearNetwork()
{
    m_network->beforeTick(m_outbox);
    if (const std::optional<CommandEvent> command = std::exchange(m_afterLeaving, std::nullopt))
        obey(*command);
    else if (m_isHeld && isShared()) // One player's menu cannot stop the others.
        obey({CommandEvent::Kind::Resume});
}

void Game::setPaused(bool paused)
{
    m_isPaused = paused;
    tellOfPause();
}

void Game::tellOfPause()
{
    for (const auto& scene : m_scenes.all())
        scene->setPaused(m_isPaused || m_isHeld);
}

} // namespace kiln
