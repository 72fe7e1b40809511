#pragma once

#include "core/world/Tick.h"
#include "core/world/World.h"

#include <memory>

namespace kiln {

class Diagnostics;
class ProjectFiles;
class SceneInstance;

namespace logic {
class Loader;
class Runtime;
} // namespace logic

/// Runs the Logic and Life components of one World. All that it is made from must outlive it.
public:
    /// `globals` holds the game-wide properties, and is in another World.
    LogicSystem(SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics, Object globals);
    ~LogicSystem() override;

    /// Compiles new and edited logic, adds the properties that it declares and reports its faults. Runs no brick.
    void refresh() override;

    /// Refreshes, then runs sensors, controllers and actuators. Ended objects wait for World::destroyDoomed().
    void tick(const Tick& tick) override;

private:
    std::unique_ptr<logic::Runtime> m_runtime;
    std::unique_ptr<logic::Loader> m_loader;
};

} // namespace kiln
