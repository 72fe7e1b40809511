#include "core/input/Gamepad.h"

#include <algorithm>

namespace kiln {

float Gamepad::axis(PadAxis which, float deadZone) const
{
    const std::size_t stick = static_cast<std::size_t>(which) / 2 * 2;
    const float reach = isTrigger(which) ? axis(which) : glm::length(glm::vec2(axes[stick], axes[stick + 1]));
    if (reach <= deadZone)
        return 0.0f;
    return axis(which) / reach * std::min(1.0f, (reach - deadZone) / (1.0f - deadZone));
}

std::span<const std::string> padButtonNames()
{
    static const std::array<std::string, padButtonCount> names{"PadA",
                                                               "PadB",
                                                               "PadX",
                                                               "PadY",
                                                               "PadBack",
                                                               "PadGuide",
                                                               "PadStart",
                                                               "PadLeftStick",
                                                               "PadRightStick",
                                                               "PadLeftShoulder",
                                                               "PadRightShoulder",
                                                               "PadUp",
                                                               "PadDown",
                                                               "PadLeft",
                                                               "PadRight"};
    return names;
}

std::span<const std::string> padAxisNames()
{
    static const std::array<std::string, padAxisCount> names{"LeftX",  "LeftY",       "RightX",
                                                             "RightY", "LeftTrigger", "RightTrigger"};
    return names;
}

} // namespace kiln
