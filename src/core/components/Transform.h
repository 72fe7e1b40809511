#pragma once

#include "core/reflect/TypeBuilder.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln {

struct Transform {
    glm::vec3 position{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
    glm::vec3 scale{1.0f};

    /// Degrees about the parent's X, then Y, then Z.
    glm::vec3 euler() const;
    void setEuler(glm::vec3 degrees);

    /// Turns so that -Z points from `position` to `target`, with the parent's Z up.
    void lookAt(glm::vec3 target);

    /// Scales, then turns, then moves.
    glm::mat4 matrix() const;

    /// The nearest transform to an affine matrix: shear is lost, and a mirror becomes a negative X scale.
    static Transform fromMatrix(const glm::mat4& matrix);

    /// `from` at 0 and `to` at 1, turning the short way.
    static Transform mix(const Transform& from, const Transform& to, float share);

    bool operator==(const Transform&) const = default;

    static void describe(TypeBuilder<Transform>& type)
    {
        type.name("Transform").required().doc("Where the object is, relative to its parent.");
        type.field("position", &Transform::position).unit("m").doc("Z is up.");
        type.field("rotation", &Transform::euler, &Transform::setEuler).unit("deg").doc("About X, then Y, then Z.");
        type.field("scale", &Transform::scale).doc("A negative value mirrors.");
    }
};

} // namespace kiln
