#pragma once

#include "logic/brick/Linker.h"

namespace kiln::animation {

class Curves;
struct PathFollower;

class FollowPathActuator {
public:
    struct Task {};

    static void describe(TypeBuilder<FollowPathActuator>& type)
    {
        type.name("FollowPath")
            .doc("Moves its target along a path at a steady speed, until a negative event or the path's end. "
                 "It goes on from where it last stopped.");
        type.field("path", &FollowPathActuator::m_path).hint(FieldHint::Object).doc("An object with a Path component.");
        type.field("speed", &FollowPathActuator::m_speed).unit("m/s").doc("Below 0 it goes towards the first point.");
        type.choice("mode", &FollowPathActuator::m_mode, {"once", "loop", "ping_pong"})
            .doc("At the end it stops, starts again or turns back.");
        type.choice("face", &FollowPathActuator::m_facing, {"none", "level", "along"})
            .doc("Turns the target's +Y the way that it goes. `level` keeps it upright on slopes.");
    }

    void link(logic::Linker& linker);
    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const;

private:
    enum class Mode { Once, Loop, PingPong };
    enum class Facing { None, Level, Along };

    bool advance(PathFollower& follower, double step, double length) const;
    void face(Object target, glm::vec3 direction) const;

    logic::Param<Object> m_path;
    logic::Param<float> m_speed = 2.0f;
    Mode m_mode = Mode::Once;
    Facing m_facing = Facing::None;
    Curves* m_curves = nullptr;
};

} // namespace kiln::animation
