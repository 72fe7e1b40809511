#pragma once

#include "core/world/World.h"

#include <LinearMath/btTransform.h>

namespace kiln::physics {

/// The object itself if it has a Body, or else the nearest one above it that has. Failing that, the object.
Object holderOf(Object object);

/// An object's place in the world, without its scale.
btTransform poseOf(Object object);

/// Where an object's Joint is in the world: the origin is the pivot, and X is the axis.
btTransform jointFrameOf(Object object);

} // namespace kiln::physics
