#include "logic/input/JoystickSensor.h"

#include "core/base/Text.h"
#include "core/input/DeviceRequests.h"
#include "core/input/Input.h"
#include "logic/input/Press.h"

#include <cmath>

namespace kiln::logic {

void JoystickSensor::describe(TypeBuilder<JoystickSensor>& type)
{
    const StringList directions{"any", "up", "down", "left", "right", "up_left", "up_right", "down_left", "down_right"};
    StringList buttons(padButtonNames().begin(), padButtonNames().end());
    buttons.emplace_back("any");

    type.name("Joystick")
        .doc("Watches one part of one gamepad: give it `button`, `stick`, `axis`, `hat` or `connected`.");
    type.field("index", &JoystickSensor::m_pad).min(0).max(gamepadLimit - 1).doc("The gamepad, counted from 0.");
    type.choice("button", &JoystickSensor::m_button, buttons)
        .doc("Positive while it is down. With any, each press and release triggers.");
    type.choice("stick", &JoystickSensor::m_stick, {"left", "right"}).doc("Positive while it leans in `direction`.");
    type.choice("direction", &JoystickSensor::m_direction, directions).doc("Up holds for up and to a side too.");
    type.choice("axis", &JoystickSensor::m_axis, {padAxisNames().begin(), padAxisNames().end()})
        .doc("Positive while it is beyond the threshold, either way.");
    type.choice("hat", &JoystickSensor::m_hat, directions).doc("Positive while the d-pad points exactly this way.");
    type.field("connected", &JoystickSensor::m_connected).doc("Positive while the gamepad is there, or is not.");
    type.field("threshold", &JoystickSensor::m_threshold)
        .range(0, 0.99)
        .doc("How far a stick or an axis must go. The project's dead zone does not apply.");
}

void JoystickSensor::link(Linker& linker)
{
    const std::optional<std::size_t> part = linker.requireOneOf({"button", "stick", "axis", "hat", "connected"});
    if (!part)
        return;
    m_part = static_cast<Part>(*part);
    if (linker.has("direction") && m_part != Part::Stick)
        return linker.fail("direction", "Joystick.direction goes with 'stick:'");
    linker.gameWorld().service<DeviceRequests>().usesGamepads = true;

    // Sticks tremble all the time, so only a change of this very reading wakes the objects.
    std::string name = concat("joystick ", *part);
    for (const FieldInfo& field : typeOf<JoystickSensor>().fields)
        name += ' ' + field.get(this).toml();
    linker.wakeWhen(name, [sensor = *this](const Tick& tick) {
        const Gamepad& now = tick.input.now().pads[sensor.m_pad];
        const Gamepad& before = tick.input.before().pads[sensor.m_pad];
        return sensor.holds(now) != sensor.holds(before) || sensor.repeats(now, before);
    });
}

Reading JoystickSensor::sense(BrickCall& call, const Probe& probe) const
{
    const Gamepad& now = call.tick.inputOf(probe.owner).now().pads[m_pad];
    const Gamepad& before = call.tick.inputOf(probe.owner).before().pads[m_pad];
    if (m_part == Part::Connection)
        return {holds(now)};
    return readingOfPress(probe, holds(now), holds(before), !probe.restarted && repeats(now, before));
}

glm::ivec2 JoystickSensor::stepOf(Direction direction)
{
    static const std::array<glm::ivec2, 9> steps{
        {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
    return steps[static_cast<std::size_t>(direction)];
}

bool JoystickSensor::holds(const Gamepad& pad) const
{
    switch (m_part) {
    case Part::Button: return m_button == padButtonCount ? pad.buttons.any() : pad.buttons[m_button];
    case Part::Stick: return stickLeans(pad);
    case Part::Axis: return std::abs(pad.axis(m_axis)) > m_threshold;
    case Part::Hat: return hatPoints(pad);
    case Part::Connection: break;
    }
    return pad.connected == m_connected;
}

bool JoystickSensor::repeats(const Gamepad& now, const Gamepad& before) const
{
    return m_part == Part::Button && m_button == padButtonCount && now.buttons != before.buttons;
}

bool JoystickSensor::stickLeans(const Gamepad& pad) const
{
    const glm::vec2 lean = m_stick == Stick::Left ? glm::vec2(pad.axis(PadAxis::LeftX), pad.axis(PadAxis::LeftY))
                                                  : glm::vec2(pad.axis(PadAxis::RightX), pad.axis(PadAxis::RightY));
    if (m_direction == Direction::Any)
        return glm::length(lean) > m_threshold;
    const glm::vec2 step(stepOf(m_direction));
    return (step.x == 0 || lean.x * step.x > m_threshold) && (step.y == 0 || lean.y * step.y > m_threshold);
}

bool JoystickSensor::hatPoints(const Gamepad& pad) const
{
    const glm::ivec2 step = glm::ivec2(pad.isDown(PadButton::Right), pad.isDown(PadButton::Up))
                            - glm::ivec2(pad.isDown(PadButton::Left), pad.isDown(PadButton::Down));
    return m_hat == Direction::Any ? step != glm::ivec2(0) : step == stepOf(m_hat);
}

} // namespace kiln::logic
