#pragma once

#include "core/base/Result.h"

#include <glm/glm.hpp>

#include <array>
#include <bitset>
#include <span>

namespace kiln {

/// Gamepads are numbered from 0, and keep their number while they are connected.
inline constexpr int gamepadLimit = 8;

/// Named after an Xbox controller's, by place: A is the lowest of the four on the right. The last four are the d-pad.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
};
inline constexpr std::size_t padButtonCount = 15;

/// A stick's axes go from -1 to 1, with right and up positive. A trigger's goes from 0 to 1.
enum class PadAxis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };
inline constexpr std::size_t padAxisCount = 6;

/// One gamepad at one moment. Everything is at rest while it is not connected.
struct Gamepad {
    bool connected = false;
    std::bitset<padButtonCount> buttons;
    std::array<float, padAxisCount> axes{};

    bool isDown(PadButton button) const { return buttons[static_cast<std::size_t>(button)]; }
    float axis(PadAxis which) const { return axes[static_cast<std::size_t>(which)]; }

    /// 0 inside the dead zone, and from there rising evenly to 1. A stick's dead zone is round, so that it bends no
    /// direction.
    float axis(PadAxis which, float deadZone) const;

    bool operator==(const Gamepad&) const = default;
};

inline bool isTrigger(PadAxis axis)
{
    return axis >= PadAxis::LeftTrigger;
}

/// In the order of the enums: "PadA", and "LeftX".
std::span<const std::string> padButtonNames();
std::span<const std::string> padAxisNames();

} // namespace kiln
