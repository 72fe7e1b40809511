#pragma once

#include "core/world/World.h"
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

    /// The parts of the meshes that have been needed so far.
    void draw(std::vector<DrawLine>& lines) const;

private:
    void catchUp();
    void follow(Slot slot);
    NavMesh settingsOf(Object walker);

    World& m_world;
    const Physics& m_physics;
    Scenery m_scenery;
    std::vector<std::unique_ptr<Pathfinder>> m_pathfinders; ///< The last to be used is last.
    NavMesh m_shared;

    ChangeSet::Reader m_colliderChanges;
    ChangeSet::Reader m_transformChanges;
    ChangeSet::Reader m_structureChanges;
    ChangeSet::Reader m_settingChanges;
    ChangeSet::Reader m_sleepChanges;
};

} // namespace kiln::navigation
