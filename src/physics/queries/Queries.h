#pragma once

#include "core/base/Recycled.h"
#include "core/world/World.h"
#include "physics/bodies/Layers.h"

#include <functional>

class btConvexShape;
class btTransform;

// What is where, as of the last time that physics caught up with the World. In a scene with no bodies, nothing is.

namespace kiln {

class Collider;
class Physics;

/// In metres. Floats would place the hit of a longer ray too roughly.
inline constexpr float longestRay = 10'000.0f;

/// Which bodies a query can find.
struct QueryFilter {
    LayerMask mask = allLayers;
    Object ignored; ///< With the bodies that it carries below it.
    bool findsTriggers = false;
    std::function<bool(Object)> accepts; ///< If set, the query passes through those that it refuses.
    bool findsGhosts = true;
    bool turnsNormals = true; ///< Whether a ray that meets a triangle from behind gets the normal of that side.

    bool passes(const Collider& collider) const;
};

struct QueryHit {
    Object object;
    glm::vec3 point{0.0f};  ///< On its surface, in the world.
    glm::vec3 normal{0.0f}; ///< Out of its surface.
    /// Metres along a ray or a sweep. For an overlap, minus its depth.
    float distance = 0.0f;
};

/// The first body on a line. A convex one that the line starts in is not found.
std::optional<QueryHit> castRay(const Physics& physics, glm::vec3 from, glm::vec3 to, const QueryFilter& filter = {});

/// The first body that a shape runs into on its way to `to`, without turning. Surfaces that it moves along or away
/// from do not stop it.
std::optional<QueryHit> sweep(const Physics& physics, const btConvexShape& shape, const btTransform& from, glm::vec3 to,
                              const QueryFilter& filter = {});
std::optional<QueryHit> sweepSphere(const Physics& physics, float radius, glm::vec3 from, glm::vec3 to,
                                    const QueryFilter& filter = {});

/// Each body that a shape overlaps, with its deepest point; the deepest body first.
RecycledVector<QueryHit> overlap(const Physics& physics, const btConvexShape& shape, const btTransform& place,
                                 const QueryFilter& filter = {});
RecycledVector<QueryHit> overlapSphere(const Physics& physics, float radius, glm::vec3 center,
                                       const QueryFilter& filter = {});

} // namespace kiln
