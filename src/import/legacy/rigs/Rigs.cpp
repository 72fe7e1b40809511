#include "import/legacy/rigs/Rigs.h"

#include "core/base/Text.h"
#include "core/components/Transform.h"
#include "import/legacy/Conversion.h"
#include "import/legacy/Placement.h"
#include "import/legacy/rigs/BoneConstraints.h"

namespace kiln::legacy {
namespace {

/// Without the noise of matrix arithmetic. Adding 0 takes the sign off a zero.
glm::vec3 withoutBoneNoise(glm::dvec3 numbers)
{
    return glm::round(numbers * 1e5) / 1e5 + 0.0;
}

} // namespace

std::string constraintName(const std::string& bone, const std::string& constraint)
{
    return concat(bone, ':', constraint);
}

std::vector<Record> boneConstraintsOf(Conversion& conversion, Struct armature)
{
    const BoneTable bones(armature);
    std::vector<Record> records = BoneConstraints(conversion.report, armature, bones).convert();
    if (!bones.all().empty())
        records.push_back({{ObjectKey::name, "Bones"}, {FieldKey::property("bge_bones"), bones.facts()}});
    return records;
}

void attachToBone(Conversion& conversion, Struct object, Record& record)
{
    const BoneTable bones(object.follow("parent"));
    const std::string name = object.text("parsubstr");
    const BoneTable::Entry* found = bones.find(name);
    Transform local = Transform::fromMatrix(localMatrix(object));
    if (!found) {
        conversion.report.approximated(object.name(), "parent",
                                       concat("its parent has no bone '", name, "', so it follows the object"));
        record.exchange(ObjectKey::position, local.position);
        record.exchange(ObjectKey::rotation, local.euler());
    } else {
        constexpr unsigned relativeParenting = 1U << 23; // It then moves by the bone's difference from its rest.
        if (found->bone.flag("flag", relativeParenting))
            local = Transform::fromMatrix(glm::inverse(found->bone.mat4("arm_mat")) * localMatrix(object));
        else
            local.position.y += found->bone.number("length");
        // An Attachment takes a glTF bone's Y for its up, and Blender leaves a bone's axes as they are.
        const glm::quat yUpToZ = glm::angleAxis(glm::half_pi<float>(), glm::vec3(1, 0, 0));
        const Transform turned{.rotation = yUpToZ * local.rotation};
        record.exchange({"Attachment", "bone"}, name);
        record.exchange({"Attachment", "position"},
                        withoutBoneNoise({local.position.x, -local.position.z, local.position.y}));
        record.exchange({"Attachment", "rotation"}, turned.euler());
        record.exchange({"BoneScale", "scale"}, withoutBoneNoise(local.scale));
    }
    if (local.scale != glm::vec3(1.0f) || record.find(ObjectKey::scale))
        record.exchange(ObjectKey::scale, withoutBoneNoise(local.scale));
}

} // namespace kiln::legacy
