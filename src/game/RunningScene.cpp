#include "game/RunningScene.h"

#include "core/base/Profiler.h"
#include "core/files/CurrentProject.h"
#include "game/SystemRegistry.h"
#include "logic/LogicSystem.h"

#include <array>

namespace kiln {
namespace {

const char* nameOf(Phase phase)
{
    constexpr std::array names{"Logic", "Scripts", "Animation", "Physics", "Audio", "Net"};
    return names[static_cast<std::size_t>(phase)];
}

} // namespace

RunningScene::RunningScene(Document& document, AssetCache& assets, Diagnostics& diagnostics, const GameOptions& options,
                           Object globals)
    : m_stage(document, assets, diagnostics)
    , m_context{m_stage.instance(), m_stage.world(), assets, diagnostics, options, globals}
{
    globals.world().service<CurrentProject>().settings = &options.project;
    auto logic = std::make_unique<LogicSystem>(m_stage.instance(), assets.files(), diagnostics, globals);
    m_logic = logic.get();
    m_systems.emplace_back(Phase::Logic, std::move(logic));
    for (const auto& [phase, make] : SystemRegistry::instance().all())
        m_systems.emplace_back(phase, make(m_context));
    refresh();
}

void RunningScene::refresh()
{
    for (const auto& [phase, system] : m_systems)
        system->refresh();
}

void RunningScene::tick(const Tick& gameTick)
{
    Tick tick = gameTick;
    tick.number = ++m_ticks;
    tick.time = m_time += tick.seconds;

    World& world = m_stage.world();
    for (const auto& [phase, system] : m_systems) {
        const ProfileZone zone(nameOf(phase));
        system->tick(tick);
        if (!world.doomed().empty()) {
            for (const auto& each : m_systems)
                each.second->beforeRemoval(tick);
            world.destroyDoomed();
        }
        if (phase == Phase::Logic) // What was just added has its properties, and may be asleep, from the start.
            m_logic->refresh();
    }
}

} // namespace kiln
