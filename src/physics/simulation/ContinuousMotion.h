#pragma once

#include <LinearMath/btTransform.h>

#include <optional>

class btCollisionWorld;

namespace kiln {

class Collider;
class Contacts;

/// Where a body's centre has to stop in this step, if its path is blocked: just inside the obstacle, so that the next
/// step has an ordinary contact there. Triggers on the way are reported.
///
/// Bullet's own continuous collision sweeps one sphere, and passes over compound shapes. This sweeps every piece.
std::optional<btVector3> findStop(const btCollisionWorld& world, const Collider& body, float seconds,
                                  Contacts& contacts);

} // namespace kiln
