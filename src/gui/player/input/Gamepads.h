#pragma once

#include "core/input/DeviceRequests.h"
#include "core/input/InputEvent.h"

#include <functional>
#include <memory>

namespace kiln {

struct Sdl;

/// The machine's gamepads, as events. One that is plugged in takes the lowest free number.
/// It drains SDL's one queue of events, so there may be only one at a time.
class Gamepads {
public:
    using Outlet = std::function<void(const InputEvent&)>;

    /// Fails if SDL2 is missing or does not start. Those that are plugged in already are announced at once.
    static Result<std::unique_ptr<Gamepads>> open(Outlet outlet);

    Gamepads(const Sdl& sdl, Outlet outlet);
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Sends what has happened since the last call. It is also what ends a rumble whose time is up.
    void poll();

    /// Does nothing if there is no such gamepad, or it has no motors.
    void shake(int pad, const Rumble& rumble);
    void stopShaking();

private:
    struct Device;

    void findNewDevices();
    /// The gamepad's number, from SDL's id for it.
    std::optional<int> numberOf(std::int32_t id) const;
    void sendAxes(int pad);

    const Sdl* m_sdl;
    Outlet m_outlet;
    std::array<std::unique_ptr<Device>, gamepadLimit> m_devices;
};

} // namespace kiln
