#include "core/input/Action.h"

#include "core/input/Input.h"

#include <algorithm>

namespace kiln {

float Action::strength(const InputState& state, float deadZone, int pad) const
{
    const std::span<const Gamepad> all = state.pads;
    const std::span<const Gamepad> pads = pad == anyDevice ? all : all.subspan(pad, 1);
    float strongest = 0.0f;
    for (const Control control : controls) {
        if (pad == anyDevice)
            strongest = std::max(strongest, control.onKeyboardOrMouse(state));
        for (const Gamepad& each : pads) {
            if (each.connected)
                strongest = std::max(strongest, control.onGamepad(each, deadZone));
        }
    }
    return strongest;
}

bool Action::isWheeled(const InputState& state) const
{
    return std::ranges::any_of(controls, [&state](Control control) {
        return control.kind == Control::Kind::Wheel && control.onKeyboardOrMouse(state) > 0.0f;
    });
}

const std::vector<Action>& builtInActions()
{
    const auto action = [](const char* name, const std::vector<std::string>& controls) {
        return Action{name, *parseControls(controls)};
    };
    static const std::vector<Action> all{
        action("forward", {"W", "Up", "LeftStickUp", "PadUp"}),
        action("back", {"S", "Down", "LeftStickDown", "PadDown"}),
        action("left", {"A", "Left", "LeftStickLeft", "PadLeft"}),
        action("right", {"D", "Right", "LeftStickRight", "PadRight"}),
        action("up", {"E", "PadRightShoulder"}),
        action("down", {"Q", "PadLeftShoulder"}),
        action("jump", {"Space", "PadA"}),
        action("run", {"LeftShift", "PadLeftStick"}),
        action("fire", {"MouseLeft", "PadRightTrigger"}),
        action("use", {"E", "PadX"}),
        action("pause", {"Escape", "PadStart"}),
        action("look_left", {"RightStickLeft"}),
        action("look_right", {"RightStickRight"}),
        action("look_up", {"RightStickUp"}),
        action("look_down", {"RightStickDown"}),
    };
    return all;
}

Result<std::vector<Control>> parseControls(std::span<const std::string> names)
{
    std::vector<Control> controls;
    for (const std::string& name : names) {
        const Result<Control> control = parseControl(name);
        if (!control)
            return control.error();
        controls.push_back(*control);
    }
    return controls;
}

std::vector<std::string> namesOf(std::span<const Control> controls)
{
    std::vector<std::string> names;
    for (const Control control : controls)
        names.push_back(nameOf(control));
    return names;
}

} // namespace kiln
