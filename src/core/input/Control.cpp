#include "core/input/Control.h"

#include "core/base/Text.h"
#include "core/input/Input.h"

#include <algorithm>

namespace kiln {
namespace {

struct NamedControl {
    std::string name;
    Control control;
};

std::vector<NamedControl> listControls()
{
    std::vector<NamedControl> all;
    const auto add = [&all](std::string name, Control::Kind kind, auto index, bool negative = false) {
        all.push_back({std::move(name), {kind, static_cast<std::uint8_t>(index), negative}});
    };
    const auto addFourWays = [&add](std::string_view prefix, Control::Kind kind, auto x, auto y) {
        add(concat(prefix, "Up"), kind, y);
        add(concat(prefix, "Down"), kind, y, true);
        add(concat(prefix, "Left"), kind, x, true);
        add(concat(prefix, "Right"), kind, x);
    };
    for (std::string& name : keyNames())
        add(std::move(name), Control::Kind::Key, all.size() + 1); // The names leave out Key::None.
    addFourWays("Wheel", Control::Kind::Wheel, 0, 1);
    for (std::size_t button = 0; button < padButtonCount; ++button)
        add(padButtonNames()[button], Control::Kind::PadButton, button);
    add("PadLeftTrigger", Control::Kind::PadAxis, PadAxis::LeftTrigger);
    add("PadRightTrigger", Control::Kind::PadAxis, PadAxis::RightTrigger);
    addFourWays("LeftStick", Control::Kind::PadAxis, PadAxis::LeftX, PadAxis::LeftY);
    addFourWays("RightStick", Control::Kind::PadAxis, PadAxis::RightX, PadAxis::RightY);
    return all;
}

const std::vector<NamedControl>& namedControls()
{
    static const std::vector<NamedControl> all = listControls();
    return all;
}

float halfOf(float value, bool negative)
{
    return std::min(1.0f, std::max(0.0f, negative ? -value : value));
}

} // namespace

float Control::onKeyboardOrMouse(const InputState& state) const
{
    if (kind == Kind::Wheel)
        return halfOf(state.notches[index], negative);
    return kind == Kind::Key && state.keys[index] ? 1.0f : 0.0f;
}

float Control::onGamepad(const Gamepad& pad, float deadZone) const
{
    if (kind == Kind::PadAxis)
        return halfOf(pad.axis(static_cast<PadAxis>(index), deadZone), negative);
    return kind == Kind::PadButton && pad.buttons[index] ? 1.0f : 0.0f;
}

Result<Control> parseControl(std::string_view name)
{
    if (const Result<Key> key = parseKey(name))
        return Control{Control::Kind::Key, static_cast<std::uint8_t>(*key)};
    const auto found =
        std::ranges::find(namedControls(), lowerCase(name), [](const auto& each) { return lowerCase(each.name); });
    if (found == namedControls().end())
        return Error{{}, concat("there is no key or control called '", name, "'", didYouMean(name, controlNames()))};
    return found->control;
}

const std::string& nameOf(Control control)
{
    return std::ranges::find(namedControls(), control, &NamedControl::control)->name;
}

std::vector<std::string> controlNames()
{
    std::vector<std::string> names;
    for (const NamedControl& each : namedControls())
        names.push_back(each.name);
    return names;
}

} // namespace kiln
