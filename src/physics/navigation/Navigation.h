#pragma once

#include "core/world/World.h"
#include "physics/navigation/Exemptions.h"
#include "physics/navigation/Pathfinder.h"
#include "physics/navigation/Scenery.h"

namespace kiln {
class Physics;
}

namespace kiln::navigation {

/// The service of a World that finds paths over its static bodies. It does nothing until it is first asked.
class Navigation {
public:
    explicit Navigation(World& world);

    /// For a walker's NavMesh settings, and up to date with the bodies. It is good until the next call.
    Pathfinder& pathfinderFor(Object walker);

    /// Objects that are being steered. Neither their bodies nor those below them are obstacles.
    Exemptions& walkers() { return m_walkers; }
    /// Objects that are being walked to, and whose own bodies are no obstacles.
    Exemptions& goals() { return m_goals; }

    /// The parts of the meshes that have been needed so far.
    void draw(std::vector<DrawLine>& lines) const;

private:
    void catchUp();
    void follow(Slot slot);
    bool isExempt(Slot slot) const;
    NavMesh settingsOf(Object walker);

    World& m_world;
    const Physics& m_physics;
    Scenery m_scenery;
    Exemptions m_walkers;
    Exemptions m_goals;
    std::vector<std::unique_ptr<Pathfinder>> m_pathfinders; ///< The last to be used is last.
    NavMesh m_shared;

    ChangeSet::Reader m_colliderChanges;
    ChangeSet::Reader m_transformChanges;
    ChangeSet::Reader m_structureChanges;
    ChangeSet::Reader m_settingChanges;
    ChangeSet::Reader m_sleepChanges;
};

} // namespace kiln::navigation
