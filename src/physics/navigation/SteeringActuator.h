#pragma once

#include "core/reflect/SignedAxis.h"
#include "logic/brick/Linker.h"
#include "physics/characters/Orders.h"
#include "physics/characters/WalkOrders.h"
#include "physics/navigation/Exemptions.h"
#include "physics/navigation/Route.h"

namespace kiln {
class Physics;
}

namespace kiln::navigation {

class Navigation;

class SteeringActuator {
public:
    struct Task {
        Route route;
        std::optional<float> ground; ///< The height of the mesh under it, as of the last step.
        bool isUnderWay = false;
        Exemptions::Pass walkerPass;
        Exemptions::Pass goalPass;
    };

    static void describe(TypeBuilder<SteeringActuator>& type)
    {
        type.name("Steering").doc("Takes its target to an object or a point, or away from it, from the next tick on.");
        type.choice("mode", &SteeringActuator::m_mode, {"seek", "flee", "path"})
            .doc("Straight there; straight away; or there by the shortest walk over the static bodies.");
        type.field("object", &SteeringActuator::m_object)
            .hint(FieldHint::Object)
            .doc("The goal. Nothing happens while it is not there.");
        type.field("point", &SteeringActuator::m_point).unit("m").doc("A place in the world as the goal instead.");
        type.field("distance", &SteeringActuator::m_distance)
            .min(0)
            .unit("m")
            .doc("It stops this near or, when fleeing, this far.");
        type.field("speed", &SteeringActuator::m_speed).min(0).unit("m/s").doc("How fast it goes.");
        type.field("fly", &SteeringActuator::m_flies)
            .when("mode", {"seek", "flee"})
            .doc("Whether it goes up and down too. Otherwise heights are ignored.");
        type.choice("facing", &SteeringActuator::m_facing, signedAxisNames())
            .doc("The target's own axis that is turned the way it goes.");
        type.field("turn", &SteeringActuator::m_turn).min(0).unit("deg/s").doc("How fast; at 0 it is not turned.");
        type.field("terminate", &SteeringActuator::m_terminates)
            .doc("Ends the actuator when it stops, for an `Actuator` sensor to see. Otherwise it sets off again as "
                 "needed.");
    }

    void link(logic::Linker& linker);
    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const;

private:
    enum class Mode { Seek, Flee, Path };

    /// The straight stretch that lies ahead.
    struct Leg {
        glm::vec3 direction{0.0f};
        float metres = 0.0f; ///< 0 once there.
    };

    /// Gives whether the actuator goes on.
    bool steer(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const;
    bool staysClearOf(Object goal, float distance) const;
    Leg straightLeg(Object target, glm::vec3 goal, float distance) const;
    /// Empty if there is no ground.
    std::optional<Leg> pathLeg(Object target, glm::vec3 goal, float distance, float stride, float seconds,
                               Route& route) const;
    void drive(Object target, glm::vec3 velocity, float seconds, Task& task) const;
    float riseAfter(Object target, glm::vec3 step, Task& task) const;
    void face(Object target, glm::vec3 direction, float radians) const;

    Mode m_mode = Mode::Seek;
    logic::Param<Object> m_object;
    logic::Param<glm::vec3> m_point;
    logic::Param<float> m_distance = 1.0f;
    logic::Param<float> m_speed = 3.0f;
    bool m_flies = false;
    SignedAxis m_facing = SignedAxis::Y;
    logic::Param<float> m_turn = 720.0f;
    bool m_terminates = false;

    bool m_goesToPoint = false;
    const Physics* m_physics = nullptr;
    Navigation* m_navigation = nullptr;
    Orders<WalkOrders>* m_walkOrders = nullptr;
};

} // namespace kiln::navigation
