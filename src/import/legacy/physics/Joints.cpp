#include "import/legacy/physics/Joints.h"

#include "core/base/Text.h"
#include "import/legacy/Conversion.h"
#include "import/legacy/physics/GameFlags.h"

#include <algorithm>

namespace kiln::legacy {
namespace {

constexpr unsigned jointIsMuted = 512;          // In bConstraint.flag.
constexpr unsigned jointSkipsCollisions = 0x80; // In the joint's own flag, above a bit for each limit.
constexpr int mostJointsOfObject = 256;

enum class OldJoint { Ball = 1, Hinge = 2, Cone = 4, SixAxes = 12 };

/// The least and the most along three axes from `first`, with the least above the most for one that has no limit.
std::pair<glm::vec3, glm::vec3> jointLimitsOf(Struct joint, int first, float factor)
{
    std::pair limits(glm::vec3(1.0f), glm::vec3(-1.0f));
    for (int axis = 0; axis < 3; ++axis) {
        if (joint.flag("flag", 1U << (first + axis))) {
            limits.first[axis] = std::clamp(joint.number("minLimit", 0.0f, first + axis), -1e6f, 1e6f) * factor;
            limits.second[axis] = std::clamp(joint.number("maxLimit", 0.0f, first + axis), -1e6f, 1e6f) * factor;
        }
    }
    return limits;
}

/// False for a type that the game engine did not know either.
bool writeJointKind(Struct joint, Record& record)
{
    const auto put = [&record](Name field, const Value& value) { record.exchange({"Joint", field}, value); };
    const auto [least, most] = jointLimitsOf(joint, 3, glm::degrees(1.0f));
    switch (static_cast<OldJoint>(joint.integer("type"))) {
    case OldJoint::Ball: put("kind", "ball"); return true;
    case OldJoint::Hinge:
        put("kind", "hinge");
        if (least.x <= most.x && most.x - least.x < 360.0f) {
            put("limited", true);
            put("min", least.x);
            put("max", most.x);
        }
        return true;
    case OldJoint::Cone:
        put("kind", "cone");
        put("turn_max", glm::mix(most, glm::vec3(180.0f), glm::lessThan(most, glm::vec3(0.0f))));
        return true;
    case OldJoint::SixAxes: {
        // Blender measures the target's place from the owner, and Kiln the owner's from the target.
        const auto [nearest, farthest] = jointLimitsOf(joint, 0, 1.0f);
        put("kind", "generic");
        put("move_min", 0.0f - farthest);
        put("move_max", 0.0f - nearest);
        put("turn_min", least);
        put("turn_max", most);
        return true;
    }
    }
    return false;
}

/// Why the joint held nothing in Blender either, or the empty text.
std::string_view idlenessOf(const Conversion& conversion, Struct object, Struct joint)
{
    const Struct target = joint.follow("tar");
    if (joint.follow("child"))
        return "it names a child object, and the game engine passed over such joints";
    if (target && std::ranges::find(conversion.objects, target) == conversion.objects.end())
        return "its target is not in the game";
    if (target == object)
        return "it joins the object to itself";
    if (physicsTypeOf(object) == PhysicsType::None || (target && physicsTypeOf(target) == PhysicsType::None))
        return "one of its objects has no physics";
    if (!isPushedAbout(physicsTypeOf(object)) && !isPushedAbout(physicsTypeOf(target)))
        return "neither of its objects is dynamic";
    return {};
}

Record jointFrameRecord(Struct object, Struct constraint, Struct joint)
{
    const glm::vec3 pivot(joint.number("pivX"), joint.number("pivY"), joint.number("pivZ"));
    const glm::vec3 radians(joint.number("axX"), joint.number("axY"), joint.number("axZ"));
    Record record;
    record.add({ObjectKey::name, concat(object.name(), ": ", constraint.name())});
    if (pivot != glm::vec3(0.0f))
        record.add({ObjectKey::position, pivot});
    if (radians != glm::vec3(0.0f))
        record.add({ObjectKey::rotation, glm::degrees(glm::clamp(radians, -1e4f, 1e4f))});
    record.add({{"Joint", "axis"}, glm::vec3(1.0f, 0.0f, 0.0f)});
    if (const Struct target = joint.follow("tar")) {
        record.add({{"Joint", "to"}, target.name()});
        if (!joint.flag("flag", jointSkipsCollisions))
            record.add({{"Joint", "collide"}, true});
    }
    return record;
}

} // namespace

std::vector<Record> jointsOf(Conversion& conversion, Struct object)
{
    std::vector<Record> records;
    int seen = 0;
    for (const Struct constraint : object.list("constraints")) {
        const Struct joint = constraint.follow("data");
        if (joint.type() != "bRigidBodyJointConstraint" || constraint.flag("flag", jointIsMuted))
            continue;
        ++seen;
        if (seen > mostJointsOfObject) {
            conversion.report.leftOut(object.name(), "joints", concat("all after the first ", mostJointsOfObject));
            break;
        }
        const std::string part = concat("joint '", constraint.name(), "'");
        Record record = jointFrameRecord(object, constraint, joint);
        const std::string_view fault =
            writeJointKind(joint, record) ? idlenessOf(conversion, object, joint) : "its type is unknown";
        if (!fault.empty()) {
            conversion.report.leftOut(object.name(), part, std::string(fault));
            continue;
        }
        if (joint.flag("flag", ~0xFFU) && joint.number("breaking") > 0.0f) // UPBGE's threshold is an impulse.
            record.add(
                {{"Joint", "break_force"}, std::min(joint.number("breaking"), 1e9f) * conversion.ticksPerSecond});
        conversion.report.converted(object.name(), part, "a child object with a Joint");
        records.push_back(std::move(record));
    }
    return records;
}

} // namespace kiln::legacy
