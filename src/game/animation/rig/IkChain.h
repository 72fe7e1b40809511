#pragma once

#include "game/animation/rig/Rigging.h"

#include <array>

namespace kiln::animation {

/// Turns a row of bones so that a tip reaches a goal, by damped least squares. It starts from the pose that it is given
/// and bends that as little as it can, so a result depends on no earlier one. All places are in the model's space.
class IkChain {
public:
    /// `count` nodes from `last` up, with the tip at `tip` in the space of `last`. The pose's matrices must be true.
    IkChain(const Rig& rig, const Pose& pose, int last, int count, glm::vec3 tip);

    void reach(glm::vec3 goal);
    /// Also turns the chain as a whole, so that `side`, a direction of its top bone, faces `pole`.
    void reach(glm::vec3 goal, glm::vec3 pole, glm::vec3 side);

    /// Goes `share` of the way to the result, and leaves the matrices to the caller.
    void applyTo(Pose& pose, float share) const;

private:
    struct Joint {
        int node;
        Transform local;
        glm::quat rest;
        const BoneConstraint* limit;
        glm::mat3 effect; ///< For each of its axes, how the tip moves for a radian about it.
        glm::vec3 stuck;  ///< For each axis, 1 or -1 while it is at its upper or lower limit.
    };

    /// Brings the effects and the members below up to date.
    void measure();
    void solve(glm::vec3 goal, glm::vec3 bendAxis);
    /// A straight chain has no way that it would rather bend. Returns whether it was given one.
    bool bendIfStraight(glm::vec3 goal, glm::vec3 axis);
    void approach(glm::vec3 goal);
    /// Returns the most that a joint turned, in radians.
    float step(glm::vec3 miss);
    glm::vec3 pullFor(glm::vec3 miss) const;
    void turnWhole(glm::quat turn);
    static void turnJoint(Joint& joint, glm::vec3 turn);

    std::array<Joint, BoneConstraint::longestChain> m_storage;
    std::span<Joint> m_joints; ///< From the tip's bone up.
    glm::mat4 m_base{1.0f};    ///< Of the top joint's parent.
    glm::vec3 m_ownTip;

    glm::vec3 m_top{0.0f};
    glm::vec3 m_tip{0.0f};
    float m_length = 0.0f;   ///< When straight.
    float m_leverage = 0.0f; ///< The sum of the joints' distances from the tip.
};

} // namespace kiln::animation
