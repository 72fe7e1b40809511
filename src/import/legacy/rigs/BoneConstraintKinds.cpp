#include "core/base/Text.h"
#include "core/reflect/SignedAxis.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/rigs/BoneConstraints.h"

// The fields of each type of constraint.
namespace kiln::legacy {

bool BoneConstraints::fill(Job& job)
{
    using Type = BoneConstraintType;
    switch (static_cast<Type>(job.constraint.integer("type"))) {
    case Type::LimitRotation: fillLimit(job, "limit_rotation"); return true;
    case Type::LimitLocation: fillLimit(job, "limit_position"); return true;
    case Type::LimitScale: fillLimit(job, "limit_scale"); return true;
    case Type::Ik: fillIk(job); break;
    case Type::ChildOf: fillChildOf(job); break;
    case Type::CopyRotation: fillCopy(job, "copy_rotation"); break;
    case Type::CopyLocation: fillCopy(job, "copy_position"); break;
    case Type::CopyScale: fillCopy(job, "copy_scale"); break;
    case Type::CopyTransforms: fillCopy(job, "copy_transform"); break;
    case Type::DampedTrack: fillTrack(job, "trackflag", nullptr); break;
    case Type::LockedTrack:
        fillTrack(job, "trackflag", "lockflag");
        job.set("locked", true);
        break;
    case Type::TrackTo:
        fillTrack(job, "reserved1", "reserved2");
        if (job.constraint.integer("ownspace") != 0)
            job.set("space", "model");
        if (job.data.flag("flags", 1))
            job.differences.emplace_back("it stays upright, whatever the target's Z");
        break;
    case Type::StretchTo: {
        const int volume = job.data.integer("volmode"); // XZ, X, Z or none.
        const float length = job.data.number("orglength");
        job.set("kind", "stretch");
        job.set("length", length > 0.0f ? length : std::max(job.bone.bone.number("length"), 0.0f));
        job.set("axes", glm::vec3(volume == 0 || volume == 1, 1, volume == 0 || volume == 2));
        if (job.data.number("bulge", 1.0f) != 1.0f)
            job.differences.emplace_back("its volume variation is 1");
        break;
    }
    default: return false;
    }
    aim(job, false);
    return true;
}

void BoneConstraints::fillIk(Job& job)
{
    const std::vector<const Bone*> chain = chainOf(job.bone, job.data);
    const Bone& tip = chain.empty() ? job.bone : *chain.front();
    const bool turns = job.data.flag("flag", 2);
    job.set("bone", tip.name);
    if (turns && !job.data.flag("flag", 32))
        return job.set("kind", "copy_rotation");

    job.set("kind", "ik");
    job.set("length", chain.empty() ? 0.0f : std::max(tip.bone.number("length"), 0.0f));
    job.set("chain", std::max(static_cast<int>(chain.size()), 1));
    if (turns)
        job.set("match_rotation", true);
    if (job.data.follow("poletar")) {
        aim(job, true);
        job.set("pole_angle", glm::degrees(std::remainder(job.data.number("poleangle"), glm::two_pi<float>())));
    }
    const auto anyBone = [&chain](const auto& test) {
        return std::ranges::any_of(chain, [&test](const Bone* each) { return test(each->channel); });
    };
    if (job.data.flag("flag", 16) && anyBone([](Struct channel) { return channel.number("ikstretch") > 0.0f; }))
        job.differences.emplace_back("its bones do not stretch");
    if (anyBone([](Struct channel) { return channel.vec3("stiffness") != glm::vec3(0.0f); }))
        job.differences.emplace_back("its bones have no stiffness");
    if (job.data.integer("type") != 0 || m_armature.follow("pose").integer("iksolver") != 0)
        job.differences.emplace_back("it reaches its target at once, as with the standard solver in place of iTaSC");
}

void BoneConstraints::fillCopy(Job& job, const char* kind)
{
    const std::string_view what(kind);
    job.set("kind", kind);
    glm::vec3 axes(1.0f);
    if (what != "copy_transform") {
        for (int axis = 0; axis < 3; ++axis) {
            const float factor = job.data.flag("flag", 16U << axis) ? -1.0f : 1.0f;
            axes[axis] = job.data.flag("flag", 1U << axis) ? factor : 0.0f;
        }
        if (job.data.flag("flag", what == "copy_scale" ? 8 : 128))
            job.set("add", true);
    }
    const bool isConnected = job.bone.parent >= 0 && job.bone.bone.flag("flag", 16);
    if (isConnected && (what == "copy_position" || what == "copy_transform"))
        axes = glm::vec3(0.0f);
    if (axes != glm::vec3(1.0f))
        job.set("axes", axes);
    fillSpace(job, false);
    // Blender measures a target that is no bone in the world, unless its local space is asked for.
    if (!job.data.text("subtarget").empty() || job.constraint.integer("tarspace") == 1)
        fillSpace(job, true);
}

void BoneConstraints::fillChildOf(Job& job)
{
    constexpr int allChannels = 511;
    job.set("kind", "child_of");
    fillSpace(job, false);
    const Transform inverse = Transform::fromMatrix(job.data.mat4("invmat"));
    job.record.add({ObjectKey::position, inverse.position});
    job.record.add({ObjectKey::rotation, inverse.euler()});
    job.record.add({ObjectKey::scale, inverse.scale});
    if ((job.data.integer("flag", allChannels) & allChannels) != allChannels)
        job.differences.emplace_back("it follows its target on all axes");
}

void BoneConstraints::fillLimit(Job& job, const char* kind)
{
    constexpr float open = 1e9f;
    const bool isAngle = std::string_view(kind) == "limit_rotation";
    glm::vec3 axes(0.0f);
    glm::vec3 least(0.0f);
    glm::vec3 most(0.0f);
    for (int axis = 0; axis < 3; ++axis) {
        const bool hasLeast = job.data.flag("flag", isAngle ? 1U << axis : 1U << (2 * axis));
        const bool hasMost = job.data.flag("flag", isAngle ? 1U << axis : 2U << (2 * axis));
        if (!hasLeast && !hasMost)
            continue;
        const auto read = [&](const char* end) {
            const float value = std::clamp(job.data.number(concat("xyz"[axis], end)), -open, open);
            return isAngle ? glm::degrees(value) : value;
        };
        axes[axis] = 1.0f;
        least[axis] = hasLeast ? read("min") : -open;
        most[axis] = hasMost ? read("max") : open;
    }
    job.set("kind", kind);
    job.set("axes", axes);
    job.set("least", least);
    job.set("most", most);
    fillSpace(job, false);
}

void BoneConstraints::fillTrack(Job& job, const char* axis, const char* up)
{
    const StringList names = signedAxisNames();
    job.set("kind", "track");
    job.set("axis", names[std::clamp(job.data.integer(axis), 0, 5)]);
    if (up)
        job.set("up", names[std::clamp(job.data.integer(up), 0, 2)]);
}

void BoneConstraints::fillSpace(Job& job, bool ofTarget)
{
    const int space =
        job.constraint.integer(ofTarget ? "tarspace" : "ownspace"); // World, local, pose, local with parent.
    if (space != 0)
        job.set(ofTarget ? "target_space" : "space", space == 2 ? "model" : "local");
    if (space == 0 || space == 2)
        return;
    if (space != 1)
        job.differences.emplace_back("'local with parent' is taken for local space");
    const std::string name = ofTarget ? job.data.text("subtarget") : job.bone.name;
    if (ofTarget && !name.empty() && job.data.follow("tar") != m_armature)
        job.differences.emplace_back("its target is measured from the pose that it was saved in");
    else if (const Bone* bone = m_bones.find(name))
        m_measured.insert(bone);
}

void BoneConstraints::aim(Job& job, bool isPole)
{
    const Struct target = job.data.follow(isPole ? "poletar" : "tar");
    if (!target)
        return;
    const std::string boneName = job.data.text(isPole ? "polesubtarget" : "subtarget");
    const BoneTable& bones = m_targets.try_emplace(target, target).first->second;
    const Bone* bone = bones.find(boneName);
    if (!bone && !boneName.empty() && !bones.all().empty()) {
        job.differences.push_back(concat("it has no target, since '", target.name(), "' has no bone '", boneName, "'"));
        return;
    }
    if (!bone && !boneName.empty() && typeOf(target) == ObjectType::Mesh)
        job.differences.push_back(concat("it aims at the origin of '", target.name(), "', not at a vertex group"));
    if (!bone || target != m_armature)
        job.set(isPole ? "pole" : "object", target.name());
    if (!bone)
        return;
    job.set(isPole ? "pole_bone" : "target_bone", boneName);
    const float along = std::clamp(job.constraint.number("headtail"), 0.0f, 1.0f) * bone->bone.number("length");
    if (!isPole && along != 0.0f)
        job.set("target_offset", along);
}

} // namespace kiln::legacy
