#include "game/animation/rig/Constrain.h"

#include "game/animation/rig/IkChain.h"
#include "game/animation/rig/Turns.h"

#include <cmath>

namespace kiln::animation {
namespace {

bool isOrdinary(const Transform& transform)
{
    return std::isfinite(glm::length(transform.position) + glm::length(transform.rotation)
                         + glm::length(transform.scale));
}

/// One rule at work on one pose.
class Constrainer {
public:
    Constrainer(const Rig& rig, const BoneRule& rule, float blend, Pose& pose)
        : m_rig(rig)
        , m_rule(rule)
        , m_settings(rule.settings)
        , m_blend(blend)
        , m_pose(pose)
    {}

    Shortfall act()
    {
        if (m_settings.kind == Kind::Ik)
            return reach();
        const glm::mat4 goal = wanted();
        moveTo(goal);
        return shortfall(m_pose.matrix(m_rule.node)[3], goal);
    }

private:
    using Kind = BoneConstraint::Kind;
    using Space = BoneConstraint::Space;

    glm::mat4 parentMatrix() const
    {
        const int parent = m_rig.model->nodes[m_rule.node].parent;
        return parent < 0 ? glm::mat4(1.0f) : m_pose.matrix(parent);
    }

    glm::mat4 measured(int node, Space space) const
    {
        if (space == Space::Local)
            return fromRest(m_rig.restOf(node), m_pose.local(node)).matrix();
        return space == Space::World ? m_rig.toWorld * m_pose.matrix(node) : m_pose.matrix(node);
    }

    /// Takes the bone, as measured in `space`, to the model's space.
    glm::mat4 inModel(const glm::mat4& matrix, Space space) const
    {
        if (space == Space::Local)
            return parentMatrix() * m_rig.restOf(m_rule.node).matrix() * matrix;
        return space == Space::World ? glm::inverse(m_rig.toWorld) * matrix : matrix;
    }

    /// Only a copy has a target in any other space than the model's.
    glm::mat4 target() const
    {
        const Aim& aim = m_rule.target;
        const Space space = m_settings.isCopy() ? m_settings.targetSpace : Space::Model;
        glm::mat4 matrix = aim.ownNode >= 0 ? measured(aim.ownNode, space) : aim.at(m_blend);
        if (aim.ownNode < 0 && space == Space::World)
            matrix = m_rig.toWorld * matrix;
        matrix[3] += matrix[1] * m_settings.targetOffset;
        return matrix;
    }

    /// In the model's space.
    glm::mat4 wanted() const
    {
        const Space space = m_settings.space;
        switch (m_settings.kind) {
        case Kind::Track: return tracking();
        case Kind::Stretch: return stretched();
        case Kind::ChildOf: return target() * m_rule.own.matrix() * measured(m_rule.node, space);
        case Kind::Pose: return inModel(m_rule.target.at(m_blend), Space::Local);
        default: break;
        }
        const Transform bone = Transform::fromMatrix(measured(m_rule.node, space));
        return inModel((m_settings.isCopy() ? copied(bone) : limited(bone)).matrix(), space);
    }

    Transform copied(Transform bone) const
    {
        const Transform model = Transform::fromMatrix(target());
        const bool adds = m_settings.adds && m_settings.kind != Kind::CopyTransform;
        const auto copy = [&](glm::vec3 own, glm::vec3 other, float neutral) {
            const glm::vec3 taken = other * m_settings.axes + (adds ? own - neutral : glm::vec3(0.0f));
            return glm::mix(taken, own, glm::equal(m_settings.axes, glm::vec3(0.0f)));
        };
        if (m_settings.kind == Kind::CopyTransform)
            return {copy(bone.position, model.position, 0.0f), model.rotation, model.scale};
        if (m_settings.kind == Kind::CopyPosition)
            bone.position = copy(bone.position, model.position, 0.0f);
        else if (m_settings.kind == Kind::CopyScale)
            bone.scale = copy(bone.scale, model.scale, 1.0f);
        else if (m_settings.axes == glm::vec3(1.0f))
            bone.rotation = adds ? model.rotation * bone.rotation : model.rotation;
        else
            bone.setEuler(copy(bone.euler(), model.euler(), 0.0f));
        return bone;
    }

    Transform limited(Transform bone) const
    {
        const auto limit = [this](glm::vec3 own) {
            const glm::vec3 within = glm::max(m_settings.least, glm::min(own, m_settings.most));
            return glm::mix(within, own, glm::equal(m_settings.axes, glm::vec3(0.0f)));
        };
        if (m_settings.kind == Kind::LimitPosition)
            bone.position = limit(bone.position);
        else if (m_settings.kind == Kind::LimitScale)
            bone.scale = limit(bone.scale);
        else
            bone.setEuler(limit(bone.euler()));
        return bone;
    }

    glm::mat4 tracking() const
    {
        const glm::mat4& bone = m_pose.matrix(m_rule.node);
        const glm::vec3 way = target()[3] - bone[3];
        const glm::vec3 front = glm::mat3(bone) * directionOf(m_settings.axis);
        const int up = static_cast<int>(m_settings.up) - 1;
        if (up >= 0 && m_settings.isLocked)
            return turned(turnAbout(bone[up], front, way), bone);
        const glm::mat4 aimed = turned(turnBetween(front, way), bone);
        if (up < 0)
            return aimed;
        const glm::vec3 sky =
            m_settings.space == Space::World ? glm::inverse(glm::mat3(m_rig.toWorld))[2] : glm::vec3(0, 0, 1);
        return turned(turnAbout(way, aimed[up], sky), aimed);
    }

    glm::mat4 stretched() const
    {
        const glm::mat4& bone = m_pose.matrix(m_rule.node);
        const glm::vec3 way = target()[3] - bone[3];
        glm::mat4 result = turned(turnBetween(bone[1], way), bone);
        if (m_settings.length <= 0.0f)
            return result;
        const float stretch = glm::length(way) / (m_settings.length * glm::length(glm::vec3(bone[1])));
        const bool isRound = m_settings.axes.x != 0.0f && m_settings.axes.z != 0.0f;
        result[1] *= stretch;
        for (const int across : {0, 2}) { // These keep the volume.
            if (m_settings.axes[across] != 0.0f)
                result[across] /= isRound ? std::sqrt(stretch) : stretch;
        }
        return result;
    }

    Shortfall reach()
    {
        const glm::mat4 goal = target();
        const glm::quat goalRotation = Transform::fromMatrix(goal).rotation;
        const auto matching = [&] {
            const glm::mat4& bone = m_pose.matrix(m_rule.node);
            return turned(goalRotation * glm::inverse(Transform::fromMatrix(bone).rotation), bone);
        };
        const glm::vec4 tip(0, m_settings.length, 0, 1);
        if (m_settings.matchesRotation) { // That settles the last bone, and the others bring it to its place.
            turnChain(m_rig.model->nodes[m_rule.node].parent, m_settings.chain - 1, m_pose.local(m_rule.node).position,
                      goal[3] - matching()[1] * m_settings.length);
            moveTo(matching());
        } else {
            turnChain(m_rule.node, m_settings.chain, tip, goal[3]);
        }
        Shortfall left = shortfall(m_pose.matrix(m_rule.node) * tip, goal);
        if (!m_settings.matchesRotation)
            left.degrees = 0.0f;
        return left;
    }

    void turnChain(int last, int count, glm::vec3 tip, glm::vec3 goal)
    {
        IkChain chain(m_rig, m_pose, last, count, tip);
        if (const Aim& pole = m_rule.pole; pole.isFound) {
            const float angle = glm::radians(m_settings.poleAngle);
            const glm::mat4 place = pole.ownNode >= 0 ? m_pose.matrix(pole.ownNode) : pole.at(m_blend);
            chain.reach(goal, place[3], {std::cos(angle), 0, std::sin(angle)});
        } else {
            chain.reach(goal);
        }
        chain.applyTo(m_pose, m_settings.influence);
        m_pose.updateMatrices(*m_rig.model);
    }

    /// Beneath a scale of 0 there is no answer, and the bone stays.
    void moveTo(const glm::mat4& goal)
    {
        const Transform result = Transform::fromMatrix(glm::inverse(parentMatrix()) * goal);
        if (!isOrdinary(result))
            return;
        Transform& local = m_pose.local(m_rule.node);
        local = Transform::mix(local, result, m_settings.influence);
        m_pose.updateMatrices(*m_rig.model);
    }

    Shortfall shortfall(glm::vec4 reached, const glm::mat4& goal) const
    {
        const Shortfall left{glm::length(m_rig.toWorld * (goal[3] - reached)),
                             degreesBetween(Transform::fromMatrix(m_pose.matrix(m_rule.node)).rotation,
                                            Transform::fromMatrix(goal).rotation)};
        return std::isfinite(left.metres + left.degrees) ? left : Shortfall();
    }

    const Rig& m_rig;
    const BoneRule& m_rule;
    const BoneConstraint& m_settings;
    float m_blend;
    Pose& m_pose;
};

} // namespace

Shortfall constrain(const Rig& rig, const BoneRule& rule, float blend, Pose& pose)
{
    if (!rule.acts())
        return {};
    return Constrainer(rig, rule, blend, pose).act();
}

} // namespace kiln::animation
