#include "logic/LogicSystem.h"

#include "core/scene/SceneInstance.h"
#include "logic/Loader.h"
#include "logic/run/Runtime.h"
#include "logic/run/SavedStates.h"

namespace kiln {
namespace {

using logic::Moment;
using logic::Seat;

} // namespace

LogicSystem::LogicSystem(SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics, Object globals)
    : m_runtime(std::make_unique<logic::Runtime>(instance.world(), globals))
    , m_loader(std::make_unique<logic::Loader>(instance, files, diagnostics, *m_runtime))
{}

LogicSystem::~LogicSystem() = default;

void LogicSystem::refresh()
{
    m_runtime->lives.admit();
    m_loader->refresh();
}

void LogicSystem::tick(const Tick& tick)
{
    refresh();
    m_runtime->tick(tick);
    settle(tick);
}

void LogicSystem::beforeRemoval(const Tick& tick)
{
    refresh();
    settle(tick);
}

/// Runs the closing moments of what falls asleep, is switched off or ends. Those may end more, and so on.
void LogicSystem::settle(const Tick& tick)
{
    logic::Lives& lives = m_runtime->lives;
    for (int round = 0; round < logic::Runtime::maxFollowUps; ++round) {
        const logic::Lives::Partings partings = lives.findPartings();
        const std::vector<Seat> leaving = m_loader->findLeaving();
        if (partings.sleeping.empty() && partings.ending.empty() && leaving.empty())
            return;

        lives.announce(Moment::Sleep, partings.sleeping, tick.number);
        m_runtime->followUp(tick);
        for (const Seat& seat : leaving)
            lives.announceStop(seat);
        lives.announce(Moment::Deinit, partings.ending, tick.number);
        m_runtime->followUp(tick);
        lives.announce(Moment::Destroyed, partings.ending, tick.number);
        m_runtime->followUp(tick);
    }
}

void LogicSystem::setSuspended(bool suspended)
{
    if (!suspended)
        m_runtime->events.distrustInput();
}

void LogicSystem::save(const Object& object, Record& record) const
{
    m_runtime->tweens.save(object, record);
    m_runtime->relays.save(object, record);
    logic::saveStates(m_runtime->roster.seatsOf(object.slot()), record);
}

void LogicSystem::restore(const Object& object, const Record& record)
{
    m_runtime->lives.forgetCreation(object);
    m_runtime->tweens.restore(object, record);
    m_runtime->relays.restore(object, record);
    logic::restoreStates(m_runtime->roster.seatsOf(object.slot()), record);
}

} // namespace kiln
