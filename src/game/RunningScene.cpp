#include "game/RunningScene.h"

#include "core/base/Profiler.h"
#include "core/project/CurrentProject.h"
#include "game/SystemRegistry.h"
#include "game/scenes/ModelProperties.h"
#include "game/scenes/Spawner.h"
#include "logic/LogicSystem.h"
#include "logic/run/ObjectIndex.h"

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
                           Object globals, const Scene* scene)
    : m_stage(document, assets, diagnostics, scene)
    , m_context{m_stage.instance(), m_stage.world(), assets, diagnostics, options, globals}
    , m_understudies(assets.files())
    , m_spawner(&m_stage.world().service<Spawner>())
{
    globals.world().service<CurrentProject>().settings = &options.project;
    m_stage.extractor().setGlobals(globals);
    m_spawner->serve(m_stage);
    m_stage.world().service<logic::ObjectIndex>().mayAppear = [this](const std::string& key, logic::Sought sought) {
        return m_understudies.include(key, sought, file());
    };

    auto logic = std::make_unique<LogicSystem>(m_stage.instance(), assets.files(), diagnostics, globals);
    m_logic = logic.get();
    m_systems.emplace_back(Phase::Logic, std::move(logic));
    for (const auto& [phase, make] : SystemRegistry::instance().all())
        m_systems.emplace_back(phase, make(m_context));
    refresh();
}

Object RunningScene::findByName(const std::string& name)
{
    World& world = m_stage.world();
    const std::span<const Slot> named = world.service<logic::ObjectIndex>().named(name).members();
    const Object first = named.empty() ? Object() : world.findByName(name);
    if (!first || !first.standing().isOthers)
        return first;
    const auto own =
        std::ranges::find_if(named, [&](Slot slot) { return world.isAlive(slot) && !world.standingOf(slot).isOthers; });
    return own == named.end() ? first : world.at(*own);
}

StringList RunningScene::objectNames()
{
    return m_stage.world().service<logic::ObjectIndex>().names();
}

bool RunningScene::mayHave(const std::string& name)
{
    const Scene& scene = m_stage.instance().scene();
    const auto isSoNamed = [&](ObjectId id) { return scene.find(id)->label() == name; };
    return std::ranges::any_of(scene.subtree({}), isSoNamed)
           || m_understudies.include(name, logic::Sought::Addressee, file());
}

void RunningScene::refresh()
{
    m_stage.world().service<ModelProperties>().give(m_stage, true);
    for (const auto& [phase, system] : m_systems)
        system->refresh();
    m_spawner->prepare();
}

void RunningScene::tick(const Tick& gameTick)
{
    m_lastStep = m_isSuspended ? 0.0f : gameTick.seconds * m_timeScale;
    if (m_isSuspended)
        return;
    Tick tick = gameTick;
    tick.number = ++m_ticks;
    tick.seconds = m_lastStep;
    tick.time = m_time += m_lastStep;

    for (const auto& [phase, system] : m_systems) {
        const ProfileZone zone(nameOf(phase));
        system->tick(tick);
        addAndRemoveObjects(tick);
    }
    m_spawner->prepare();
}

void RunningScene::addAndRemoveObjects(const Tick& tick)
{
    World& world = m_stage.world();
    if (!world.doomed().empty()) {
        for (const auto& [phase, system] : m_systems)
            system->beforeRemoval(tick);
        world.destroyDoomed();
    }
    m_spawner->deliver();
    world.service<ModelProperties>().give(m_stage, false);
    m_logic->refresh(); // What was just added has its properties, and may be asleep, from the start.
}

Record RunningScene::save(Object object) const
{
    Record record = object.snapshot();
    for (const auto& [phase, system] : m_systems)
        system->save(object, record);
    return record;
}

void RunningScene::restore(Object object, const Record& record)
{
    for (const auto& [phase, system] : m_systems)
        system->restore(object, record);
}

void RunningScene::setSuspended(bool suspended)
{
    if (std::exchange(m_isSuspended, suspended) == suspended)
        return;
    for (const auto& [phase, system] : m_systems)
        system->setSuspended(suspended);
}

void RunningScene::setPaused(bool paused)
{
    for (const auto& [phase, system] : m_systems)
        system->setPaused(paused);
}

} // namespace kiln
