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
class LogicSystem final : public System {
public:
    /// `globals` holds the game-wide properties, and is in another World.
    LogicSystem(SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics, Object globals);
    ~LogicSystem() override;

    /// Compiles new and edited logic, adds the properties that it declares and reports its faults. Runs no brick.
    void refresh() override;

    /// Refreshes, then runs sensors, controllers and actuators. Ended objects wait for World::destroyDoomed().
    void tick(const Tick& tick) override;

    /// Lets objects that another system has ended have their last moments.
    void beforeRemoval(const Tick& tick) override;

    void setSuspended(bool suspended) override;

    /// Adds the object's states, in the group "states", its tweens, and the follow-ups that wait for it.
    void save(const Object& object, Record& record) const override;
    /// The object goes on in the states that it was in, as if it had just entered them, and has no `created` moment.
    void restore(const Object& object, const Record& record) override;

private:
    void settle(const Tick& tick);

    std::unique_ptr<logic::Runtime> m_runtime;
    std::unique_ptr<logic::Loader> m_loader;
};

} // namespace kiln
