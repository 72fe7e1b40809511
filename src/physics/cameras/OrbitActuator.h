#pragma once

#include "logic/brick/Linker.h"
#include "physics/cameras/Shots.h"

namespace kiln::logic {

class OrbitActuator {
public:
    struct Task {
        std::shared_ptr<OrbitShot::Boom> boom = std::make_shared<OrbitShot::Boom>();
    };

    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<OrbitActuator>& type)
    {
        type.name("Orbit").doc("While its rule holds, puts its target where an object is straight ahead along its -Z. "
                               "Turning it, as MouseLook does, so takes it round the object.");
        type.field("around", &OrbitActuator::m_around)
            .hint(FieldHint::Object)
            .doc("The object. Nothing happens while it is not there.");
        type.field("distance", &OrbitActuator::m_distance).min(0).max(1e6).unit("m").doc("With nothing in the way.");
        type.field("height", &OrbitActuator::m_height).unit("m").doc("It aims this far above the object's origin.");
        type.field("side", &OrbitActuator::m_side).unit("m").doc("And this far to the right, as over a shoulder.");
        type.field("lag", &OrbitActuator::m_lag).min(0).unit("s").doc("How far it trails the object's movement.");
        type.field("swing", &OrbitActuator::m_swing)
            .min(0)
            .unit("1/s")
            .doc("How quickly it turns by itself to look along the object's +Y.");
        type.field("clearance", &OrbitActuator::m_clearance)
            .min(0)
            .max(100)
            .unit("m")
            .doc("How far it keeps from static and kinematic bodies. With 0 it goes through them.");
    }

    void link(Linker& linker)
    {
        linker.require("around");
        m_shots = &linker.world().service<Shots>();
    }

    bool run(BrickCall& call, const Subject& subject, Cue cue, Task& task) const
    {
        if (!cue.held)
            return false;
        const Object around = m_around(call, subject);
        OrbitShot shot{m_distance(call, subject),
                       m_height(call, subject),
                       m_side(call, subject),
                       m_lag(call, subject),
                       m_swing(call, subject),
                       m_clearance(call, subject),
                       task.boom};
        if (!call.failed())
            m_shots->waiting.push_back({subject.target, around, std::move(shot)});
        return true;
    }

private:
    Param<Object> m_around;
    Param<float> m_distance = 6.0f;
    Param<float> m_height = 0.5f;
    Param<float> m_side;
    Param<float> m_lag = 0.1f;
    Param<float> m_swing;
    Param<float> m_clearance = 0.25f;

    Shots* m_shots = nullptr;
};

} // namespace kiln::logic
