#pragma once

#include "logic/brick/Linker.h"

namespace kiln {
struct Action;
}

namespace kiln::logic {

class GameActions;

class MouseLookActuator {
public:
    static constexpr bool lasting = true;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<MouseLookActuator>& type)
    {
        type.name("MouseLook")
            .doc("Turns its target with the mouse, and with the actions `look_left`, `look_right`, `look_up` and "
                 "`look_down`.");
        type.field("yaw", &MouseLookActuator::m_yaws).doc("Whether it turns left and right, about the world's Z.");
        type.field("pitch", &MouseLookActuator::m_pitches).doc("Whether it turns up and down, about its own X.");
        type.field("sensitivity", &MouseLookActuator::m_sensitivity)
            .min(-90)
            .max(90)
            .unit("deg/px")
            .doc("For the mouse.");
        type.field("speed", &MouseLookActuator::m_speed).unit("deg/s").doc("For the actions, at full strength.");
        type.field("invert_y", &MouseLookActuator::m_invertsY).doc("Swaps up and down.");
        type.field("min_pitch", &MouseLookActuator::m_minPitch)
            .range(-180, 180)
            .unit("deg")
            .doc("The lowest that it looks, from the horizon.");
        type.field("max_pitch", &MouseLookActuator::m_maxPitch)
            .range(-180, 180)
            .unit("deg")
            .doc("The highest. With -180 and 180, it can turn head over heels.");
        type.choice("front", &MouseLookActuator::m_front, {"auto", "+y", "-z"})
            .doc("The axis that it looks along. With auto, -Z for a camera or a light and +Y for the rest.");
    }

    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    enum class Front { Auto, PlusY, MinusZ };

    float pitchOf(Object object) const;

    Param<bool> m_yaws = true;
    Param<bool> m_pitches = true;
    Param<float> m_sensitivity = 0.15f;
    Param<float> m_speed = 150.0f;
    Param<bool> m_invertsY = false;
    Param<float> m_minPitch = -89.0f;
    Param<float> m_maxPitch = 89.0f;
    Front m_front = Front::Auto;

    const GameActions* m_actions = nullptr;
    const Action* m_left = nullptr;
    const Action* m_right = nullptr;
    const Action* m_up = nullptr;
    const Action* m_down = nullptr;
};

} // namespace kiln::logic
