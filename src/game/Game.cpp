#include "game/Game.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/base/Profiler.h"
#include "game/AnimationSystem.h"
#include "logic/LogicSystem.h"

#include <algorithm>

namespace kiln {
namespace {

const char* nameOf(Phase phase)
{
    constexpr std::array names{"Logic", "Scripts", "Animation", "Physics", "Audio", "Net"};
    return names[static_cast<std::size_t>(phase)];
}

} // namespace

Game::Game(Document document, Importer& importer, Diagnostics& diagnostics, std::uint64_t seed)
    : m_diagnostics(&diagnostics)
    , m_document(std::move(document))
    , m_assets(m_document.files(), importer, diagnostics)
    , m_stage(m_document, m_assets, diagnostics)
    , m_random(seed)
{
    addSystem(Phase::Logic, std::make_unique<LogicSystem>(m_stage.instance(), m_document.files(), diagnostics));
    addSystem(Phase::Animation, std::make_unique<AnimationSystem>(world()));
}

void Game::addSystem(Phase phase, std::unique_ptr<System> system)
{
    m_systems.emplace(phase, std::move(system))->second->refresh();
}

void Game::post(const InputEvent& event)
{
    if (m_isRecording)
        m_recording.push_back({m_ticks + 1, event});
    std::visit(Overloaded{
                   [this](const KeyEvent& key) { m_input.setKey(key.key, key.down); },
                   [this](const PointerEvent& pointer) { m_input.setPointer(pointer.position); },
                   [this](const Message& message) { m_outbox.push_back(message); },
                   [this](const Edit& edit) { applyEdit(edit); },
               },
               event);
}

void Game::applyEdit(const Edit& edit)
{
    if (const Result<Edit> applied = m_document.apply(edit); !applied)
        m_diagnostics->error(applied.error());
    for (const auto& [phase, system] : m_systems)
        system->refresh();
}

void Game::tick()
{
    const ProfileZone tickZone("Tick");
    ++m_ticks;
    m_input.advance();
    m_inbox.swap(m_outbox);
    m_outbox.clear();

    const Tick tick{m_ticks, 1.0f / ticksPerSecond, m_input, m_inbox, m_outbox, m_random};
    for (const auto& [phase, system] : m_systems) {
        const ProfileZone phaseZone(nameOf(phase));
        system->tick(tick);
        world().destroyDoomed();
    }
}

float Game::seconds(float blend) const
{
    return static_cast<float>(std::max(0.0, static_cast<double>(m_ticks) - 1.0 + blend) / ticksPerSecond);
}

} // namespace kiln
