#pragma once

#include "core/components/Transform.h"
#include "core/world/World.h"

// An object's place in the world, whatever its parents. These walk up the tree; for a root they only copy.

namespace kiln {

glm::vec3 worldPosition(Object object);
glm::quat worldRotation(Object object);
/// Shear is lost.
Transform worldTransform(Object object);

void setWorldPosition(Object object, glm::vec3 position);
void setWorldRotation(Object object, glm::quat rotation);

/// As World::setParent(), but the object stays where it is in the world.
void reparentInPlace(Object object, Object parent);

} // namespace kiln
