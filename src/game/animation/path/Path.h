#pragma once

#include "core/world/World.h"

namespace kiln::animation {

struct Path {
    bool smooth = false;
    bool closed = false;

    bool operator==(const Path&) const = default;

    static void describe(TypeBuilder<Path>& type)
    {
        type.name("Path").doc("A route through the object's children, in their order, for FollowPath actuators.");
        type.field("smooth", &Path::smooth).doc("Whether it curves through the points, or runs straight between them.");
        type.field("closed", &Path::closed).doc("Whether it leads from the last point back to the first.");
    }
};

/// A component, so that logic can read and set it, and a saved game keeps it.
struct PathFollower {
    double distance = 0.0;
    bool returning = false;
    Object path; ///< The one that `distance` is along, once it has moved.

    static void describe(TypeBuilder<PathFollower>& type)
    {
        type.name("PathFollower")
            .doc("Where the object is on its path. A FollowPath actuator adds it and moves it on.");
        type.field("distance", &PathFollower::distance).min(0).unit("m").doc("Along the path, from its first point.");
        type.field("returning", &PathFollower::returning).doc("Whether a ping-pong is on its way back.");
    }
};

} // namespace kiln::animation
