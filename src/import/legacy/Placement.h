#pragma once

#include "import/legacy/blend/Struct.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln::legacy {

/// What of its parent an Object follows: `partype`, without the bit for a slow parent.
enum class Parenting : int { OnObject = 0, OnSkeleton = 4, OnVertex = 5, OnVertices = 6, OnBone = 7 };

Parenting parentingOf(Struct object);
bool hasSlowParent(Struct object);

/// `mode` is a `rotmode` from 1 to 6: XYZ, XZY, YXZ, YZX, ZXY or ZYX.
glm::quat rotationOfEuler(glm::vec3 radians, int mode);
/// Of an Object or a bPoseChannel, by its `rotmode`.
glm::quat rotationOf(Struct posed);
/// An Object's own location, rotation and scale.
glm::mat4 ownMatrix(Struct object);
/// From an Object's space to its parent's: ownMatrix() below `parentinv`. A bone that it hangs on is not in this.
glm::mat4 localMatrix(Struct object);

} // namespace kiln::legacy
