#include "physics/bodies/Placement.h"

#include "core/world/WorldSpace.h"
#include "physics/BulletMath.h"

namespace kiln {

Placement Placement::of(Object object)
{
    if (!object.parent()) {
        const auto& transform = object.read<Transform>();
        return {transform.position, transform.rotation, transform.scale};
    }
    const glm::mat4 matrix = object.world().worldMatrix(object.slot());
    Placement placement{matrix[3], glm::normalize(worldRotation(object))};
    const glm::mat3 axes = glm::mat3_cast(placement.rotation);
    for (int i = 0; i < 3; ++i)
        placement.scale[i] = std::copysign(glm::length(matrix[i]), glm::dot(glm::vec3(matrix[i]), axes[i]));
    return placement;
}

bool Placement::isUsable() const
{
    return isSimulable(position) && isSimulable(scale) && std::isnormal(glm::length(rotation));
}

} // namespace kiln
