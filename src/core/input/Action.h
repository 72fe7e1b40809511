#pragma once

#include "core/input/Control.h"

#include <span>

namespace kiln {

/// Something that a player does, such as "jump", apart from the controls that do it.
struct Action {
    static constexpr int anyDevice = -1;

    std::string name;
    std::vector<Control> controls;

    /// From 0 to 1: that of the control that is pushed furthest. Given a gamepad's number, only that gamepad counts.
    float strength(const InputState& state, float deadZone, int pad = anyDevice) const;
    /// Whether a notch of the wheel does it. Each is a press of its own, even on the tick after another.
    bool isWheeled(const InputState& state) const;
};

/// Those that every game has, with the controls that they have unless a project gives others.
const std::vector<Action>& builtInActions();

/// Fails at the first name that is no control's. The error has no location, and suggests a name.
Result<std::vector<Control>> parseControls(std::span<const std::string> names);
std::vector<std::string> namesOf(std::span<const Control> controls);

} // namespace kiln
