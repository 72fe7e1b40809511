#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class JointKind { Hinge, Slider, Spring, Fixed, Ball, Cone, Generic };

/// The three ways in which a generic joint moves, or turns. Each vector has a part for each axis.
struct JointAxes {
    glm::vec3 min{0.0f};
    glm::vec3 max{0.0f};
    glm::vec3 speed{0.0f};
    glm::vec3 force{0.0f};
    glm::vec3 stiffness{0.0f};
    glm::vec3 damping{0.0f};
    glm::vec3 position{0.0f};

    bool operator==(const JointAxes&) const = default;
};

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
    JointAxes move;
    JointAxes turn;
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
        type.choice("kind", &Joint::kind, {"hinge", "slider", "spring", "fixed", "ball", "cone", "generic"})
            .alwaysWritten()
            .doc("It turns about the axis, moves along it, is drawn to the other's origin, is held fast, swivels, "
                 "swivels within an oval cone, or has limits of its own for each of the six ways to move.");
        type.field("to", &Joint::to).hint(FieldHint::Object).doc("The other object's name; empty for the world.");
        type.field("pivot", &Joint::pivot)
            .doc("Where the joint is, in the object's own space, which its scale stretches.");
        type.field("axis", &Joint::axis)
            .when("kind", {"hinge", "slider", "ball", "cone", "generic"})
            .doc("In the object's own axes.");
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
        describeAxes(type);
        type.field("break_force", &Joint::breakForce).min(0).unit("N").doc("A greater load breaks it; 0 never does.");
        type.field("broken", &Joint::broken).doc("A broken joint holds nothing. Clearing this makes it anew.");
        type.field("collide", &Joint::collide).doc("Whether the two bodies still hit each other.");
    }

private:
    template <JointAxes Joint::* Axes, glm::vec3 JointAxes::* Part> glm::vec3 part() const { return this->*Axes.*Part; }
    template <JointAxes Joint::* Axes, glm::vec3 JointAxes::* Part> void setPart(glm::vec3 value)
    {
        this->*Axes.*Part = value;
    }
    template <JointAxes Joint::* Axes, glm::vec3 JointAxes::* Part>
    static FieldBuilder axesField(TypeBuilder<Joint>& type, Name name)
    {
        return type.field(name, &Joint::part<Axes, Part>, &Joint::setPart<Axes, Part>).when("kind", {"generic"});
    }

    static void describeAxes(TypeBuilder<Joint>& type)
    {
        axesField<&Joint::move, &JointAxes::min>(type, "move_min")
            .unit("m")
            .doc("Along the joint's X, which is `axis`, and its Y and Z. Equal limits lock an axis.");
        axesField<&Joint::move, &JointAxes::max>(type, "move_max")
            .unit("m")
            .doc("One that is below `move_min` frees the axis.");
        axesField<&Joint::turn, &JointAxes::min>(type, "turn_min").unit("deg").doc("Likewise, about those axes.");
        axesField<&Joint::turn, &JointAxes::max>(type, "turn_max")
            .unit("deg")
            .when("kind", {"cone", "generic"})
            .doc("For a cone, how far it may twist about X and swing about Y and Z, each way.");
        axesField<&Joint::move, &JointAxes::speed>(type, "move_speed").unit("m/s").doc("Of a motor along each axis.");
        axesField<&Joint::move, &JointAxes::force>(type, "move_force")
            .min(0)
            .unit("N")
            .doc("The most that each gives. At 0 there is no motor.");
        axesField<&Joint::turn, &JointAxes::speed>(type, "turn_speed").unit("deg/s").doc("Of a motor about each axis.");
        axesField<&Joint::turn, &JointAxes::force>(type, "turn_force").min(0).unit("N m").doc("As `move_force`.");
        axesField<&Joint::move, &JointAxes::stiffness>(type, "move_stiffness")
            .min(0)
            .unit("N/m")
            .doc("Of a spring along each axis, which draws it back to 0.");
        axesField<&Joint::move, &JointAxes::damping>(type, "move_damping")
            .min(0)
            .unit("N s/m")
            .doc("How soon those settle.");
        axesField<&Joint::turn, &JointAxes::stiffness>(type, "turn_stiffness")
            .min(0)
            .unit("N m/rad")
            .doc("Of a spring about each axis.");
        axesField<&Joint::turn, &JointAxes::damping>(type, "turn_damping")
            .min(0)
            .unit("N m s/rad")
            .doc("How soon those settle.");
        axesField<&Joint::move, &JointAxes::position>(type, "moved")
            .unit("m")
            .doc("Set in play: how far it is from where it took hold.");
        axesField<&Joint::turn, &JointAxes::position>(type, "turned").unit("deg").doc("Set in play: likewise.");
    }
};

} // namespace kiln
