#pragma once

#include <LinearMath/btTransform.h>
#include <glm/gtc/quaternion.hpp>

// Between GLM and Bullet. For source files and private headers of this folder only.

namespace kiln {

inline btVector3 toBullet(glm::vec3 vector)
{
    return {vector.x, vector.y, vector.z};
}

inline btQuaternion toBullet(glm::quat rotation)
{
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

inline btTransform toBullet(glm::vec3 position, glm::quat rotation)
{
    return btTransform(toBullet(rotation), toBullet(position));
}

inline glm::vec3 toGlm(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

inline glm::quat toGlm(const btQuaternion& rotation)
{
    return {rotation.w(), rotation.x(), rotation.y(), rotation.z()};
}

/// Whether Bullet can work with these numbers: none is NaN, and their products do not overflow.
inline bool isSimulable(glm::vec3 vector)
{
    return glm::all(glm::lessThan(glm::abs(vector), glm::vec3(1e9f)));
}

} // namespace kiln
