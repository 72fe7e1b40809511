#pragma once

#include "logic/brick/Linker.h"
#include "physics/cameras/Shots.h"

namespace kiln::logic {

class CameraActuator {
public:
    static constexpr bool lasting = true;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<CameraActuator>& type)
    {
        type.name("Camera").doc("Has its target trail loosely behind an object, and look at it along its -Z.");
        type.field("follow", &CameraActuator::m_follow)
            .hint(FieldHint::Object)
            .doc("The object. Nothing happens while it is not there.");
        type.field("height", &CameraActuator::m_height).unit("m").doc("Above the object.");
        type.field("min", &CameraActuator::m_nearest).min(0).unit("m").doc("It backs away when it is nearer.");
        type.field("max", &CameraActuator::m_farthest).min(0).unit("m").doc("It closes in when it is farther.");
        type.choice("axis", &CameraActuator::m_axis, {"x", "y", "-x", "-y"}).doc("The object's front.");
        type.field("swing", &CameraActuator::m_swing)
            .min(0)
            .unit("1/s")
            .doc("How quickly it drifts round behind the object.");
        type.field("clearance", &CameraActuator::m_clearance)
            .min(0)
            .max(100)
            .unit("m")
            .doc("How far it keeps from walls. With 0 it goes through them.");
    }

    void link(Linker& linker)
    {
        linker.require("follow");
        m_shots = &linker.world().service<Shots>();
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        constexpr glm::vec3 fronts[]{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
        const Object followed = m_follow(call, subject);
        const ChaseShot shot{m_height(call, subject),          m_nearest(call, subject), m_farthest(call, subject),
                             fronts[static_cast<int>(m_axis)], m_swing(call, subject),   m_clearance(call, subject)};
        if (shot.nearest > shot.farthest)
            call.fail("Camera.min is more than max");
        if (!call.failed())
            m_shots->waiting.push_back({subject.target, followed, shot});
    }

private:
    enum class Axis { X, Y, MinusX, MinusY };

    Param<Object> m_follow;
    Param<float> m_height = 2.0f;
    Param<float> m_nearest = 4.0f;
    Param<float> m_farthest = 6.0f;
    Axis m_axis = Axis::Y;
    Param<float> m_swing = ticksPerSecond / 32.0f;
    Param<float> m_clearance;

    Shots* m_shots = nullptr;
};

} // namespace kiln::logic
