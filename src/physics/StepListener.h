#pragma once

#include "core/world/Column.h"

namespace kiln {

struct Tick;

/// How other code in this folder takes part in physics. Add one with Physics::addListener(), and remove it before it
/// is destroyed. Listeners are called in the order in which they were added.
class StepListener {
public:
    virtual ~StepListener() = default;

    /// The colliders match the World, and kinematic ones have this tick's pose and velocity. Velocity components that
    /// are written here count for this step. Neither this nor afterStep() comes while time stands still, or before the
    /// scene has had a body.
    virtual void beforeStep(const Tick& /*tick*/) {}
    /// The World has the new poses and velocities. Contacts can still be reported.
    virtual void afterStep(const Tick& /*tick*/) {}

    /// Let go of the slot's Collider, and remove the constraints on it. Its object may have ended already.
    virtual void colliderRemoving(Slot /*slot*/) {}
    /// A change of shape, kind or layers removes a Collider and adds another.
    virtual void colliderAdded(Slot /*slot*/) {}
};

} // namespace kiln
