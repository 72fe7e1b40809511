#pragma once

#include "core/components/Transform.h"
#include "core/components/Velocity.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class MotionActuator {
public:
    static constexpr bool lasting = true;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<MotionActuator>& type)
    {
        type.name("Motion").doc(
            "Pushes, moves and turns its target, and then sets its velocities. A field of zeros does "
            "nothing, and stopping does not brake.");
        type.field("move", &MotionActuator::m_move).unit("m/s").doc("Moves it directly.");
        type.field("turn", &MotionActuator::m_turn).unit("deg/s").doc("Turns it directly: about X, then Y, then Z.");
        type.field("force", &MotionActuator::m_force).unit("N").doc("Pushes a dynamic body.");
        type.field("torque", &MotionActuator::m_torque).unit("N m").doc("Twists a dynamic body.");
        type.choice("axes", &MotionActuator::m_axes, {"local", "world"}).doc("Those of the four fields above.");
        type.field("velocity", &MotionActuator::m_velocity)
            .unit("m/s")
            .doc("Replaces all three parts, a fall included.");
        type.field("spin", &MotionActuator::m_spin).unit("deg/s").doc("Likewise, for its angular velocity.");
        type.choice("velocity_axes", &MotionActuator::m_velocityAxes, {"local", "world"})
            .doc("Those of `velocity` and `spin`.");
        const auto ownAxes = [&type](const char* name, OwnAxes MotionActuator::* member, const char* doc) {
            type.choice(name, member, {"same", "local", "world"}).doc(doc);
        };
        ownAxes("turn_axes", &MotionActuator::m_turnAxes, "In place of `axes`, for `turn` alone.");
        ownAxes("force_axes", &MotionActuator::m_forceAxes, "Likewise for `force`,");
        ownAxes("torque_axes", &MotionActuator::m_torqueAxes, "and for `torque`.");
        ownAxes("spin_axes", &MotionActuator::m_spinAxes, "In place of `velocity_axes`, for `spin` alone.");
        type.field("add", &MotionActuator::m_adds)
            .doc("Adds `velocity` and `spin` on each tick, in place of replacing.");
        type.field("ramp", &MotionActuator::m_ramp).min(0).unit("ticks").doc("How long they take to reach from rest.");
    }

    void link(Linker& linker);

    void act(BrickCall& call, const Subject& subject) const
    {
        if (actOnMany(call.tick, 1, {&subject.target, 1}) != 0)
            actInFull(call, subject);
    }

    Word actOnMany(const Tick& tick, Word rows, std::span<const Object> targets) const;

private:
    enum class Axes { Local, World };
    enum class OwnAxes { Same, Local, World };

    static Axes chosen(OwnAxes own, Axes shared)
    {
        return own == OwnAxes::Same ? shared : own == OwnAxes::Local ? Axes::Local : Axes::World;
    }

    void actInFull(BrickCall& call, const Subject& subject) const;
    void displace(Object target, glm::vec3 step, glm::vec3 degrees) const;
    void steer(glm::vec3& present, glm::vec3 wanted, float seconds) const;

    Param<glm::vec3> m_move;
    Param<glm::vec3> m_turn;
    Param<glm::vec3> m_force;
    Param<glm::vec3> m_torque;
    Param<glm::vec3> m_velocity;
    Param<glm::vec3> m_spin;
    Axes m_axes = Axes::Local;
    Axes m_velocityAxes = Axes::World;
    OwnAxes m_turnAxes = OwnAxes::Same;
    OwnAxes m_forceAxes = OwnAxes::Same;
    OwnAxes m_torqueAxes = OwnAxes::Same;
    OwnAxes m_spinAxes = OwnAxes::Same;
    bool m_adds = false;
    int m_ramp = 0;

    // Most motion is a fixed local step and turn, which need no evaluation and no sines.
    bool m_isSimple = false;
    std::optional<glm::vec3> m_stepPerTick;
    std::optional<glm::quat> m_turnPerTick;
    Column<Transform>* m_transforms = nullptr;
    Column<Velocity>* m_velocities = nullptr;
};

} // namespace kiln::logic
