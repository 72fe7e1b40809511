#pragma once

#include "logic/brick/Linker.h"
#include "physics/bodies/Body.h"

namespace kiln {
class Physics;
}

namespace kiln::logic {

class ServoActuator {
public:
    /// What one control loop remembers, in the servo's axes.
    struct Loop {
        glm::vec3 sum{0.0f};
        std::optional<glm::vec3> lastError;
    };

    struct Task {
        Loop linear;
        Loop angular;
    };

    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<ServoActuator>& type)
    {
        type.name("Servo").doc(
            "While active, pushes a dynamic body towards a velocity with a force of mass × (p·e + i·Σe + d·Δe), where "
            "e is what the velocity lacks on each tick. Likewise for its spin.");
        type.field("velocity", &ServoActuator::m_velocity).unit("m/s").doc("To reach and hold, if given.");
        type.field("spin", &ServoActuator::m_spin).unit("deg/s").doc("To reach and hold, if given.");
        type.choice("axes", &ServoActuator::m_axes, {"local", "world"}).doc("Those of all the other fields.");
        type.choice("free", &ServoActuator::m_free, Body::axisNames())
            .doc("Axes along which it does not push. With `z`, the body still falls.");
        type.field("relative_to", &ServoActuator::m_reference)
            .hint(FieldHint::Object)
            .doc("An object whose own motion is added, such as a ship's deck.");
        type.field("p", &ServoActuator::m_proportional).min(0).unit("1/s").doc("How hard it reacts.");
        type.field("i", &ServoActuator::m_integral).min(0).unit("1/s").doc("How fast it overcomes a steady load.");
        type.field("d", &ServoActuator::m_derivative).unit("1/s").doc("How much it resists a change.");
        type.field("min_force", &ServoActuator::m_minForce).unit("N").doc("Left out, minus `max_force`.");
        type.field("max_force", &ServoActuator::m_maxForce).unit("N").doc("An axis whose limits are equal has none.");
        type.field("max_torque", &ServoActuator::m_maxTorque).min(0).unit("N m").doc("Either way; 0 is no limit.");
    }

    void link(Linker& linker);
    bool run(BrickCall& call, const Subject& subject, Cue cue, Task& task) const;

private:
    enum class Axes { Local, World };

    Param<glm::vec3> m_velocity;
    Param<glm::vec3> m_spin;
    Axes m_axes = Axes::Local;
    AxisLock m_free = AxisLock::None;
    Param<Object> m_reference;
    Param<float> m_proportional = 30.0f;
    Param<float> m_integral = 0.5f;
    Param<float> m_derivative;
    Param<glm::vec3> m_minForce;
    Param<glm::vec3> m_maxForce;
    Param<glm::vec3> m_maxTorque;

    bool m_pushes = false;
    bool m_twists = false;
    bool m_hasMinForce = false;
    const Physics* m_physics = nullptr;
};

} // namespace kiln::logic
