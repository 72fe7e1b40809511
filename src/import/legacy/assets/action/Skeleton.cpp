#include "import/legacy/assets/action/Skeleton.h"

#include "core/base/Text.h"

namespace kiln::legacy::assets {
namespace {

/// Bone.flag.
enum BoneFlag { Connected = 16, Hinged = 512, Unscaled = 32768, MovesInParentAxes = 1 << 22 };

glm::mat4 inverseOrIdentity(const glm::mat4& matrix)
{
    return std::isnormal(glm::determinant(matrix)) ? glm::inverse(matrix) : glm::mat4(1.0f);
}

/// Whether it does not simply follow its parent.
bool isAloof(const Skeleton::Bone& bone)
{
    return bone.parent >= 0 && (bone.flags & (Hinged | Unscaled)) != 0;
}

Transform belowParent(const Skeleton::Bone& bone, const Transform& own)
{
    const glm::vec3 moved = (bone.flags & MovesInParentAxes) != 0 ? own.position : bone.offset.rotation * own.position;
    const bool isFixed = bone.parent >= 0 && (bone.flags & Connected) != 0;
    return {bone.offset.position + (isFixed ? glm::vec3(0.0f) : moved), bone.offset.rotation * own.rotation, own.scale};
}

} // namespace

Skeleton::Skeleton(Struct object)
{
    constexpr std::size_t mostBones = 65'535;
    constexpr int deepest = 1000;
    std::map<std::string, Struct> channels;
    for (const Struct channel : object.follow("pose").list("chanbase"))
        channels.emplace(channel.name(), channel);

    std::vector<Struct> sources;
    std::vector<int> depths;
    const auto addChildren = [&](const std::vector<Struct>& children, int parent) {
        for (const Struct source : children) {
            depths.push_back(parent < 0 ? 0 : depths[parent] + 1);
            if (source.flag("flag", Hinged | Unscaled)) // Its pose takes a walk through all its ancestors.
                object.file().spend(std::size_t{256} * depths.back());
            if (m_bones.size() >= mostBones || depths.back() > deepest)
                object.file().refuse(concat("the bones of '", object.name(), "' never end"));
            Bone bone{source.name(), parent, source.integer("flag"), source.mat4("arm_mat")};
            bone.offset =
                Transform::fromMatrix(parent < 0 ? bone.rest : inverseOrIdentity(m_bones[parent].rest) * bone.rest);
            bone.posed = channels[bone.name];
            m_indices.emplace(bone.name, static_cast<int>(m_bones.size()));
            m_bones.push_back(std::move(bone));
            sources.push_back(source);
        }
    };
    addChildren(object.follow("data").list("bonebase"), -1);
    for (int bone = 0; bone < std::ssize(sources); ++bone)
        addChildren(sources[bone].list("childbase"), bone);
}

int Skeleton::indexOf(const std::string& name) const
{
    const auto found = m_indices.find(name);
    return found == m_indices.end() ? -1 : found->second;
}

Skeleton::Chain Skeleton::chainOf(int bone, const Action& action) const
{
    Chain chain;
    for (int link = bone; link >= 0; link = isAloof(m_bones[bone]) ? m_bones[link].parent : -1)
        chain.emplace_back(&m_bones[link],
                           Motion(m_bones[link].posed, action, {Subject::Owner::Bone, m_bones[link].name}));
    std::ranges::reverse(chain);
    return chain;
}

Transform Skeleton::localPose(const Chain& chain, double frame)
{
    Transform local;
    glm::mat4 parentPose(1.0f);
    glm::mat4 parentRest(1.0f);
    for (const auto& [bone, motion] : chain) {
        local = belowParent(*bone, motion.at(frame));
        if (isAloof(*bone)) {
            // Its head goes with its parent, but its axes come from what it inherits.
            const Transform parent = Transform::fromMatrix(parentPose);
            const Transform inherited{{},
                                      (bone->flags & Hinged) != 0 ? Transform::fromMatrix(parentRest).rotation
                                                                  : parent.rotation,
                                      (bone->flags & Unscaled) != 0 ? glm::vec3(1.0f) : parent.scale};
            const glm::vec3 head = local.position;
            local = Transform::fromMatrix(inverseOrIdentity(parentPose) * inherited.matrix() * local.matrix());
            local.position = head;
        }
        if (chain.size() > 1)
            parentPose *= local.matrix();
        parentRest = bone->rest;
    }
    return local;
}

std::vector<Transform> Skeleton::savedPose() const
{
    const Action none;
    std::vector<Transform> pose;
    pose.reserve(m_bones.size());
    for (int bone = 0; bone < std::ssize(m_bones); ++bone)
        pose.push_back(localPose(chainOf(bone, none), 0.0));
    return pose;
}

std::map<int, BoneKeys> Skeleton::keysOf(const Action& action, Tracer& tracer) const
{
    const auto isForBone = [this](const auto& each) {
        return each.first.owner == Subject::Owner::Bone && indexOf(each.first.item) >= 0;
    };
    std::map<int, BoneKeys> keys;
    if (!tracer.spend(action.subjects.size()) || std::ranges::none_of(action.subjects, isForBone))
        return keys;
    for (int bone = 0; bone < std::ssize(m_bones); ++bone) {
        const Chain chain = chainOf(bone, action);
        if (!tracer.spend(4 * chain.size()))
            break;
        const Motion& own = chain.back().second;
        Motion::Sources all;
        for (const auto& [link, motion] : chain)
            std::ranges::copy(motion.sources(), std::back_inserter(all));

        const auto positionAt = [&](double frame, glm::vec4) {
            return glm::vec4(belowParent(m_bones[bone], {own.location(frame)}).position, 0.0f);
        };
        const auto rotationAt = [&](double frame, glm::vec4 expected) {
            const glm::quat turn = chain.size() > 1 ? localPose(chain, frame).rotation
                                                    : m_bones[bone].offset.rotation * own.rotation(frame);
            const glm::vec4 numbers(turn.x, turn.y, turn.z, turn.w);
            return glm::dot(numbers, expected) < 0 ? -numbers : numbers;
        };
        const auto scaleAt = [&](double frame, glm::vec4) {
            return glm::vec4(chain.size() > 1 ? localPose(chain, frame).scale : own.scale(frame), 0.0f);
        };
        if (!all.empty())
            keys[bone] = {
                tracer.trace({own.locationSources(), 5e-4f, positionAt}),
                tracer.trace({chain.size() > 1 ? all : own.rotationSources(), 1e-3f, rotationAt, chain.size()}),
                tracer.trace({chain.size() > 1 ? all : own.scaleSources(), 1e-3f, scaleAt, chain.size()})};
    }
    return keys;
}

} // namespace kiln::legacy::assets
