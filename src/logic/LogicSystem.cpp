#include "logic/LogicSystem.h"

#include "core/scene/SceneInstance.h"
#include "logic/Loader.h"
#include "logic/run/Runtime.h"

namespace kiln {

LogicSystem::LogicSystem(SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics, Object)
    : m_runtime(std::make_unique<logic::Runtime>(instance.world()))
    , m_loader(std::make_unique<logic::Loader>(instance, files, diagnostics, *m_runtime))
{}

LogicSystem::~LogicSystem() = default;

void LogicSystem::refresh()
{
    m_loader->refresh();
}

void LogicSystem::tick(const Tick& tick)
{
    refresh();
    m_runtime->tick(tick);
}

} // namespace kiln
