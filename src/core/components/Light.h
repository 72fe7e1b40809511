#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class LightKind { Sun, Point, Spot };
enum class LightMode { Realtime, Mixed, Baked };

struct Light {
    /// At this distance, in metres, a point or spot light is as bright as a sun of the same strength.
    static constexpr float referenceDistance = 3.0f;

    LightKind kind = LightKind::Point;
    glm::vec3 color{1.0f};
    float strength = 1.0f;
    float range = 15.0f;
    float halfDistance = 0.0f;
    float angle = 45.0f;
    float softness = 0.2f;
    bool shadows = true;
    float shadowBlur = 1.0f;
    LightMode mode = LightMode::Mixed;
    float radius = 0.05f;
    float disc = 1.0f;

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
        type.field("half_distance", &Light::halfDistance)
            .min(0)
            .unit("m")
            .when("kind", {"point", "spot"})
            .doc("If given, it lights evenly: with `strength` at the lamp itself, and half of that this far away.");
        type.field("angle", &Light::angle).range(1, 179).unit("deg").when("kind", {"spot"}).doc("The whole cone.");
        type.field("softness", &Light::softness)
            .range(0, 1)
            .when("kind", {"spot"})
            .doc("The share of the cone over which it fades.");
        type.field("shadows", &Light::shadows).doc("Whether things in its way cast [shadows](lighting.md#shadows).");
        type.field("shadow_blur", &Light::shadowBlur).range(0, 3).doc("How soft their edges are in real time.");
        type.choice("mode", &Light::mode, {"realtime", "mixed", "baked"})
            .heading("Baking")
            .doc("What a [bake](baking.md) takes of it: nothing, its bounces, or all. With no bake, all are alike.");
        type.field("radius", &Light::radius)
            .min(0)
            .unit("m")
            .when("kind", {"point", "spot"})
            .doc("A larger lamp has softer baked shadows.");
        type.field("disc", &Light::disc)
            .range(0, 90)
            .unit("deg")
            .when("kind", {"sun"})
            .doc("Likewise: how wide it looks.");
    }
};

} // namespace kiln
