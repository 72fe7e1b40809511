#include "physics/joints/JointFrame.h"

#include "core/world/WorldSpace.h"
#include "physics/BulletMath.h"
#include "physics/bodies/Body.h"
#include "physics/joints/Joint.h"

namespace kiln::physics {

Object holderOf(Object object)
{
    for (Object each = object; each; each = each.parent()) {
        if (each.find<Body>())
            return each;
    }
    return object;
}

btTransform poseOf(Object object)
{
    return toBullet(worldPosition(object), glm::normalize(worldRotation(object)));
}

btTransform jointFrameOf(Object object)
{
    const auto& joint = object.read<Joint>();
    const glm::vec3 pivot = object.world().worldMatrix(object.slot()) * glm::vec4(joint.pivot, 1.0f);
    const glm::vec3 axis = std::isnormal(glm::length(joint.axis)) ? glm::normalize(joint.axis) : Joint().axis;
    return btTransform(poseOf(object).getRotation() * shortestArcQuat({1, 0, 0}, toBullet(axis)), toBullet(pivot));
}

} // namespace kiln::physics
