#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class JointKind { Hinge, Slider, Spring, Fixed, Ball };

struct Joint {
    JointKind kind = JointKind::Hinge;
    std::string to;
    glm::vec3 pivot{0.0f};
    glm::vec3 axis{0.0f, 0.0f, 1.0f};
    float position = 0.0f;
    bool limited = false;
    float min = 0.0f;
    float max = 0.0f;
    float motorSpeed = 0.0f;
    float motorForce = 0.0f;
    float length = 0.0f;
    float stiffness = 100.0f;
    float damping = 2.0f;
    float breakForce = 0.0f;
    bool broken = false;
    bool collide = false;

    bool operator==(const Joint&) const = default;

    static void describe(TypeBuilder<Joint>& type)
    {
        const StringList moving{"hinge", "slider"};
        const StringList limitable{"hinge", "slider", "ball"};
        type.name("Joint").doc("Joins the object's body to another object, or to the world, as they stand when it is "
                               "made. On an object with no body, it joins the nearest body above it.");
        type.choice("kind", &Joint::kind, {"hinge", "slider", "spring", "fixed", "ball"})
            .alwaysWritten()
            .doc("It turns about the axis, moves along it, is drawn to the other's origin, is held fast, or swivels.");
        type.field("to", &Joint::to).hint(FieldHint::Object).doc("The other object's name; empty for the world.");
        type.field("pivot", &Joint::pivot)
            .doc("Where the joint is, in the object's own space, which its scale stretches.");
        type.field("axis", &Joint::axis).when("kind", limitable).doc("In the object's own axes.");
        type.field("position", &Joint::position)
            .when("kind", moving)
            .doc("The degrees that a hinge has turned, or the metres that a slider has moved. Physics keeps it true.");
        type.field("limited", &Joint::limited).when("kind", limitable).doc("Whether `min` and `max` apply.");
        type.field("min", &Joint::min).when("kind", moving).doc("The lowest `position`.");
        type.field("max", &Joint::max)
            .when("kind", limitable)
            .doc("The highest. For a ball, the degrees that it may swing or twist.");
        type.field("motor_speed", &Joint::motorSpeed).when("kind", moving).doc("In deg/s or m/s. At 0 it is a brake.");
        type.field("motor_force", &Joint::motorForce)
            .min(0)
            .when("kind", moving)
            .doc("The most that the motor gives, in N m or N. At 0 there is no motor.");
        type.field("length", &Joint::length)
            .min(0)
            .unit("m")
            .when("kind", {"spring"})
            .doc("At rest. 0 takes the length that it has when it is made.");
        type.field("stiffness", &Joint::stiffness)
            .min(0)
            .unit("N/m")
            .when("kind", {"spring"})
            .doc("How hard it pulls.");
        type.field("damping", &Joint::damping)
            .min(0)
            .unit("N s/m")
            .when("kind", {"spring"})
            .doc("How soon it settles.");
        type.field("break_force", &Joint::breakForce).min(0).unit("N").doc("A greater load breaks it; 0 never does.");
        type.field("broken", &Joint::broken).doc("A broken joint holds nothing. Clearing this makes it anew.");
        type.field("collide", &Joint::collide).doc("Whether the two bodies still hit each other.");
    }
};

} // namespace kiln
