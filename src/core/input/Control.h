#pragma once

#include "core/base/Result.h"

#include <cstdint>
#include <vector>

namespace kiln {

struct Gamepad;
struct InputState;

/// One thing that a player can press or push, from 0 to 1.
struct Control {
    enum class Kind : std::uint8_t { Key, Wheel, PadButton, PadAxis };

    Kind kind = Kind::Key;
    std::uint8_t index = 0; ///< A Key, a PadButton or a PadAxis; for the wheel, 0 for X and 1 for Y.
    bool negative = false;  ///< Which half of an axis, or which way of the wheel.

    /// Each gives 0 for a control of the other device.
    float onKeyboardOrMouse(const InputState& state) const;
    float onGamepad(const Gamepad& pad, float deadZone) const;

    bool operator==(const Control&) const = default;
};

/// A key's name, or one such as "WheelUp", "PadA" or "LeftStickUp", in any letter case.
/// The error has no location, and suggests a name.
Result<Control> parseControl(std::string_view name);
const std::string& nameOf(Control control);
/// Keys, then the wheel, then the gamepad.
std::vector<std::string> controlNames();

} // namespace kiln
