#include "gui/player/input/Gamepads.h"

#include "gui/player/input/Sdl.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kiln {
namespace {

// Kiln's enums are in SDL's order. SDL has a few more buttons after them, which few gamepads have.
static_assert(static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::RightTrigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

/// Thousandths are finer than a thumb. They keep a stick's noise out of recordings, and the lines there short.
float axisValueOf(PadAxis axis, int raw)
{
    const bool pointsDown = axis == PadAxis::LeftY || axis == PadAxis::RightY;
    return static_cast<float>(std::lround((pointsDown ? -raw : raw) * 1000.0 / SDL_JOYSTICK_AXIS_MAX)) / 1000.0f;
}

} // namespace

struct Gamepads::Device {
    std::unique_ptr<SDL_GameController, decltype(Sdl::close)> controller;
    SDL_JoystickID id = -1;
    std::array<float, padAxisCount> axes{}; ///< As last sent.
};

Result<std::unique_ptr<Gamepads>> Gamepads::open(Outlet outlet)
{
    const Result<Sdl>& sdl = Sdl::instance();
    if (!sdl)
        return sdl.error();
    return std::make_unique<Gamepads>(*sdl, std::move(outlet));
}

Gamepads::Gamepads(const Sdl& sdl, Outlet outlet) : m_sdl(&sdl), m_outlet(std::move(outlet))
{
    findNewDevices();
}

Gamepads::~Gamepads() = default;

void Gamepads::poll()
{
    // Buttons are taken from events, so that a press and a release within one frame are not lost.
    for (SDL_Event event; m_sdl->pollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            findNewDevices();
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            if (const std::optional<int> pad = numberOf(event.cdevice.which)) {
                m_devices[*pad].reset();
                m_outlet(PadConnectionEvent{false, *pad});
                findNewDevices(); // One may have been waiting for a number.
            }
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            const SDL_ControllerButtonEvent& press = event.cbutton;
            if (const std::optional<int> pad = numberOf(press.which); pad && press.button < padButtonCount)
                m_outlet(PadButtonEvent{static_cast<PadButton>(press.button), press.state == SDL_PRESSED, *pad});
        }
    }
    for (int pad = 0; pad < gamepadLimit; ++pad) {
        if (m_devices[pad])
            sendAxes(pad);
    }
}

void Gamepads::shake(int pad, const Rumble& rumble)
{
    if (!m_devices[pad])
        return;
    // To SDL, no duration means no end.
    const auto milliseconds = static_cast<Uint32>(std::lround(rumble.seconds * 1000.0f));
    const float full = milliseconds > 0 ? std::numeric_limits<Uint16>::max() : 0;
    m_sdl->rumble(m_devices[pad]->controller.get(), static_cast<Uint16>(rumble.low * full),
                  static_cast<Uint16>(rumble.high * full), milliseconds);
}

void Gamepads::stopShaking()
{
    for (int pad = 0; pad < gamepadLimit; ++pad)
        shake(pad, {});
}

void Gamepads::findNewDevices()
{
    for (int index = 0; index < m_sdl->countDevices(); ++index) {
        const SDL_JoystickID id = m_sdl->idOfDevice(index);
        auto* const place = std::ranges::find_if(m_devices, [](const auto& each) { return !each; });
        if (numberOf(id) || place == m_devices.end())
            continue;
        // A joystick whose layout SDL does not know cannot be opened as a gamepad.
        if (SDL_GameController* controller = m_sdl->open(index)) {
            *place = std::make_unique<Device>(Device{{controller, m_sdl->close}, id});
            m_outlet(PadConnectionEvent{true, static_cast<int>(place - m_devices.begin())});
        }
    }
}

std::optional<int> Gamepads::numberOf(std::int32_t id) const
{
    for (int pad = 0; pad < gamepadLimit; ++pad) {
        if (m_devices[pad] && m_devices[pad]->id == id)
            return pad;
    }
    return std::nullopt;
}

void Gamepads::sendAxes(int pad)
{
    Device& device = *m_devices[pad];
    for (std::size_t index = 0; index < padAxisCount; ++index) {
        const auto axis = static_cast<PadAxis>(index);
        const float value =
            axisValueOf(axis, m_sdl->axis(device.controller.get(), static_cast<SDL_GameControllerAxis>(index)));
        if (std::exchange(device.axes[index], value) != value)
            m_outlet(PadAxisEvent{axis, value, pad});
    }
}

} // namespace kiln
