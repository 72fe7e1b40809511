#pragma once

#include "core/input/Gamepad.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class JoystickSensor {
public:
    static void describe(TypeBuilder<JoystickSensor>& type);

    void link(Linker& linker);
    Reading sense(BrickCall& call, const Probe& probe) const;

private:
    /// In the order of the fields that ask for them.
    enum class Part { Button, Stick, Axis, Hat, Connection };
    enum class Stick { Left, Right };
    enum class Direction { Any, Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight };

    static glm::ivec2 stepOf(Direction direction);

    bool holds(const Gamepad& pad) const;
    /// Whether a tick brings a press or a release that `any` hides.
    bool repeats(const Gamepad& now, const Gamepad& before) const;
    bool stickLeans(const Gamepad& pad) const;
    bool hatPoints(const Gamepad& pad) const;

    int m_pad = 0;
    std::size_t m_button = padButtonCount; ///< A PadButton, or that count for any.
    Stick m_stick = Stick::Left;
    Direction m_direction = Direction::Any;
    PadAxis m_axis = PadAxis::LeftX;
    Direction m_hat = Direction::Any;
    bool m_connected = true;
    float m_threshold = 0.3f;
    Part m_part = Part::Button;
};

} // namespace kiln::logic
