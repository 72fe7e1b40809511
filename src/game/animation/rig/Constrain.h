#pragma once

#include "game/animation/rig/Rigging.h"

namespace kiln::animation {

/// How far a constraint leaves its bone from where it would have it.
struct Shortfall {
    float metres = 0.0f; ///< In the world.
    float degrees = 0.0f;
};

/// Has one of the rig's rules act on a pose of its model, `blend` of the way through the last tick. The pose's matrices
/// are true before and after.
Shortfall constrain(const Rig& rig, const BoneRule& rule, float blend, Pose& pose);

} // namespace kiln::animation
