#pragma once

#include "core/world/World.h"

// What depends on how a body's mass is spread. Both hold for an object that was added or changed in this tick.

namespace kiln {

/// In kg m², about the object's own axes. Zero unless it acts as a dynamic body.
glm::vec3 inertiaOf(Object object);

/// Changes a dynamic body's Velocity by a blow, in N s, at a point. Both are in the world.
void strikeAt(Object object, glm::vec3 point, glm::vec3 push);

} // namespace kiln
