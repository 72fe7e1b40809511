#include "game/animation/rig/IkChain.h"

#include "game/animation/rig/Turns.h"

#include <cmath>
#include <ranges>

namespace kiln::animation {
namespace {

const BoneConstraint* ikLimitOf(const Rig& rig, int node)
{
    for (const BoneRule& rule : rig.rules) {
        if (rule.node == node && rule.settings.kind == BoneConstraint::Kind::IkLimit && rule.settings.enabled)
            return &rule.settings;
    }
    return nullptr;
}

/// In radians: a twist about Y, and then a swing about an axis across Y. Unlike Euler angles, these have no bad spot
/// short of a half turn.
glm::vec3 swingAndTwist(glm::quat turn)
{
    turn = turn.w < 0.0f ? -turn : turn;
    const float twist = 2 * std::atan2(turn.y, turn.w);
    const glm::quat swing = turn * turnBy({0, -twist, 0});
    const float sine = std::hypot(swing.x, swing.z);
    const float factor = sine > 0.0f ? 2 * std::atan2(sine, swing.w) / sine : 0.0f;
    return {swing.x * factor, twist, swing.z * factor};
}

} // namespace

IkChain::IkChain(const Rig& rig, const Pose& pose, int last, int count, glm::vec3 tip) : m_ownTip(tip)
{
    const std::vector<ModelNode>& nodes = rig.model->nodes;
    int size = 0;
    int node = last;
    for (; node >= 0 && nodes[node].parent >= 0 && size < std::min(count, BoneConstraint::longestChain); ++size) {
        m_storage[size] = {
            node, pose.local(node), rig.restOf(node).rotation, ikLimitOf(rig, node), glm::mat3(0.0f), glm::vec3(0.0f)};
        node = nodes[node].parent;
    }
    m_joints = std::span(m_storage).first(size);
    if (node >= 0)
        m_base = pose.matrix(node);
}

void IkChain::reach(glm::vec3 goal)
{
    if (!m_joints.empty())
        solve(goal, {1, 0, 0});
}

void IkChain::reach(glm::vec3 goal, glm::vec3 pole, glm::vec3 side)
{
    if (m_joints.empty())
        return;
    // Aiming first keeps the bend in the plane that it has.
    measure();
    turnWhole(turnBetween(m_tip - m_top, goal - m_top));
    solve(goal, glm::cross(side, glm::vec3(0, 1, 0)));
    measure();
    const glm::vec3 facing = glm::mat3(m_base) * (m_joints.back().local.rotation * side);
    turnWhole(turnAbout(m_tip - m_top, facing, pole - m_top));
}

void IkChain::applyTo(Pose& pose, float share) const
{
    for (const Joint& joint : m_joints) {
        glm::quat& rotation = pose.local(joint.node).rotation;
        if (std::isfinite(glm::length(joint.local.rotation)))
            rotation = glm::normalize(glm::slerp(rotation, joint.local.rotation, share));
    }
}

void IkChain::measure()
{
    glm::vec3 tip = m_ownTip;
    for (Joint& joint : m_joints) {
        const glm::mat3 axes = glm::mat3_cast(joint.local.rotation);
        const glm::vec3 arm = axes * (joint.local.scale * tip);
        joint.effect = {glm::cross(axes[0], arm), glm::cross(axes[1], arm), glm::cross(axes[2], arm)};
        tip = joint.local.position + arm;
    }
    m_tip = m_base * glm::vec4(tip, 1.0f);
    m_top = m_base * glm::vec4(m_joints.back().local.position, 1.0f);

    m_length = 0.0f;
    m_leverage = 0.0f;
    glm::mat4 parent = m_base;
    glm::vec3 previous = m_top;
    for (Joint& joint : m_joints | std::views::reverse) {
        joint.effect = glm::mat3(parent) * joint.effect;
        parent *= joint.local.matrix();
        m_length += glm::distance(previous, glm::vec3(parent[3]));
        previous = parent[3];
        m_leverage += glm::distance(previous, m_tip);
    }
    m_length += glm::distance(previous, m_tip);
}

void IkChain::solve(glm::vec3 goal, glm::vec3 bendAxis)
{
    for (Joint& joint : m_joints) // Into its limits.
        turnJoint(joint, glm::vec3(0.0f));
    bendIfStraight(goal, bendAxis);
    approach(goal);
    // On its way a hinge may have been pushed straight against its limit.
    if (bendIfStraight(goal, bendAxis))
        approach(goal);
}

bool IkChain::bendIfStraight(glm::vec3 goal, glm::vec3 axis)
{
    measure();
    if (glm::distance(m_top, m_tip) < m_length * 0.99999f || glm::distance(m_top, goal) > m_length * 0.9999f)
        return false;
    for (Joint& joint : m_joints.first(m_joints.size() - 1)) {
        // A limited joint bends towards the middle of its range.
        const glm::vec3 middle =
            joint.limit ? (joint.limit->least + joint.limit->most) * glm::abs(joint.limit->axes) * glm::vec3(1, 0, 1)
                        : glm::vec3(0.0f);
        const glm::vec3 way = glm::length(middle) > 0.0f ? glm::normalize(middle) : axis;
        turnJoint(joint, 0.1f * way);
    }
    return m_joints.size() > 1;
}

void IkChain::approach(glm::vec3 goal)
{
    constexpr int mostSteps = 100;
    for (int i = 0; i < mostSteps; ++i) {
        measure();
        const glm::vec3 miss = goal - m_tip;
        const bool misses = glm::length(miss) > m_length * 1e-5f && m_leverage > 0.0f;
        if (!misses || step(miss) < 1e-6f)
            return;
    }
}

glm::vec3 IkChain::pullFor(glm::vec3 miss) const
{
    // The damping bounds how much the tip's path curves within a step, so that a goal out of reach causes no shaking.
    // It fades with the miss, so that the last steps are exact.
    glm::dmat3 sum(0.6 * glm::length(miss) * m_leverage);
    for (const Joint& joint : m_joints) {
        const glm::dmat3 effect(joint.effect);
        sum += effect * glm::transpose(effect);
    }
    return glm::inverse(sum) * glm::dvec3(miss);
}

float IkChain::step(glm::vec3 miss)
{
    // An axis that is pushed against its limit drops out, and the others make up for it.
    glm::vec3 pull = pullFor(miss);
    bool drops = false;
    for (Joint& joint : m_joints) {
        for (int axis = 0; joint.limit && axis < 3; ++axis) {
            const bool isFixed = joint.limit->axes[axis] != 0.0f && joint.limit->least[axis] >= joint.limit->most[axis];
            if (isFixed || joint.stuck[axis] * glm::dot(joint.effect[axis], pull) > 0.0f) {
                joint.effect[axis] = glm::vec3(0.0f);
                drops = true;
            }
        }
    }
    if (drops)
        pull = pullFor(miss);

    float most = 0.0f;
    for (Joint& joint : m_joints) {
        const glm::vec3 turn = pull * joint.effect;
        turnJoint(joint, turn);
        most = std::max(most, glm::length(turn));
    }
    return most;
}

void IkChain::turnWhole(glm::quat turn)
{
    const glm::mat3 base(m_base);
    const glm::mat4 inParent(glm::inverse(base) * glm::mat3_cast(turn) * base);
    glm::quat& rotation = m_joints.back().local.rotation;
    rotation = glm::normalize(Transform::fromMatrix(inParent).rotation * rotation);
}

void IkChain::turnJoint(Joint& joint, glm::vec3 turn)
{
    joint.local.rotation = glm::normalize(joint.local.rotation * turnBy(turn));
    if (!joint.limit)
        return;
    constexpr float slack = 1e-3f; // Degrees.
    glm::vec3 angles = glm::degrees(swingAndTwist(glm::inverse(joint.rest) * joint.local.rotation));
    for (int axis = 0; axis < 3; ++axis) {
        if (joint.limit->axes[axis] == 0.0f)
            continue;
        const float least = joint.limit->least[axis];
        const float most = joint.limit->most[axis];
        angles[axis] = std::max(least, std::min(angles[axis], most));
        joint.stuck[axis] = (angles[axis] > most - slack ? 1.0f : 0.0f) - (angles[axis] < least + slack ? 1.0f : 0.0f);
    }
    angles = glm::radians(angles);
    joint.local.rotation = joint.rest * turnBy({angles.x, 0, angles.z}) * turnBy({0, angles.y, 0});
}

} // namespace kiln::animation
