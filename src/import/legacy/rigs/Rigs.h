#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;

/// The name of the child that stands for a bone's constraint.
std::string constraintName(const std::string& bone, const std::string& constraint);
/// A child for each of an armature's bone constraints, with a name and a BoneConstraint, in the order in which they
/// act. One more child, with no constraint, holds what scripts can ask of the bones.
std::vector<Record> boneConstraintsOf(Conversion& conversion, Struct armature);
/// Gives `record` the Attachment, and the Transform's scale, of an object whose parent is a bone.
void attachToBone(Conversion& conversion, Struct object, Record& record);

} // namespace kiln::legacy
