#include "core/components/Transform.h"

#include "core/draw/View.h"

#include <cmath>

namespace kiln {

glm::vec3 Transform::euler() const
{
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double cosY = std::hypot(axes[0].x, axes[0].y);
    glm::dvec3 radians(std::atan2(axes[1].z, axes[2].z), std::atan2(-axes[0].z, cosY),
                       std::atan2(axes[0].y, axes[0].x));
    if (cosY < 1e-5) // X and Z then turn about the same line.
        radians = {std::atan2(-axes[2].y, axes[1].y), radians.y, 0.0};
    // A float quaternion holds no more than this, and the rounding gives back the angles that were typed.
    return glm::round(glm::degrees(radians) * 1e4) / 1e4;
}

void Transform::setEuler(glm::vec3 degrees)
{
    rotation = glm::quat(glm::dquat(glm::radians(glm::dvec3(degrees))));
}

void Transform::lookAt(glm::vec3 target)
{
    rotation = glm::quat_cast(View::lookingAt(position, target).toWorld);
}

glm::mat4 Transform::matrix() const
{
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {glm::vec4(axes[0] * scale.x, 0.0f), glm::vec4(axes[1] * scale.y, 0.0f), glm::vec4(axes[2] * scale.z, 0.0f),
            glm::vec4(position, 1.0f)};
}

Transform Transform::fromMatrix(const glm::mat4& matrix)
{
    glm::dmat3 axes{glm::mat3(matrix)};
    glm::dvec3 lengths(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0)
        lengths.x = -lengths.x;

    int flatAxes = 0;
    for (int i = 0; i < 3; ++i) {
        flatAxes += lengths[i] == 0 ? 1 : 0;
        axes[i] /= lengths[i] == 0 ? 1.0 : lengths[i];
    }
    for (int i = 0; i < 3; ++i) {
        if (lengths[i] == 0)
            axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
    }
    // With two axes flat, the matrix no longer says how the object is turned.
    const glm::dquat turn = flatAxes > 1 ? glm::dquat(1, 0, 0, 0) : glm::normalize(glm::quat_cast(axes));
    return {matrix[3], glm::quat(turn), lengths};
}

Transform Transform::mix(const Transform& from, const Transform& to, float share)
{
    return {glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share),
            glm::mix(from.scale, to.scale, share)};
}

} // namespace kiln
