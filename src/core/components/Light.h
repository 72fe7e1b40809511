#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class LightKind { Sun, Point, Spot };

struct Light {
    /// At this distance, in metres, a point or spot light is as bright as a sun of the same strength.
    static constexpr float referenceDistance = 3.0f;

    LightKind kind = LightKind::Point;
    glm::vec3 color{1.0f};
    float strength = 1.0f;
    float range = 15.0f;
    float angle = 45.0f;
    float softness = 0.2f;

    static void describe(TypeBuilder<Light>& type)
    {
        type.name("Light").doc("Lights the scene. A sun or a spot shines along the object's -Z.");
        type.choice("kind", &Light::kind, {"sun", "point", "spot"})
            .alwaysWritten()
            .doc("Parallel rays, all round, or a cone.");
        type.field("color", &Light::color).asColor().doc("Linear RGB.");
        type.field("strength", &Light::strength)
            .min(0)
            .slider(0, 5)
            .doc("1 lights a surface that faces it to its full colour; a point or spot does so from 3 m.");
        type.field("range", &Light::range).min(0).unit("m").when("kind", {"point", "spot"}).doc("Where it ends.");
        type.field("angle", &Light::angle).range(1, 179).unit("deg").when("kind", {"spot"}).doc("The whole cone.");
        type.field("softness", &Light::softness)
            .range(0, 1)
            .when("kind", {"spot"})
            .doc("The share of the cone over which it fades.");
    }
};

} // namespace kiln
