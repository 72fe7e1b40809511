#pragma once

#include "core/base/Result.h"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>
#include <SDL_hints.h>

namespace kiln {

/// The functions of SDL2 that gamepads need. SDL brings some fifty other libraries with it, so it is not linked but
/// loaded by the first game that wants a gamepad.
struct Sdl {
    /// Loads the library and starts its gamepad part, both once, for the rest of the process.
    static const Result<Sdl>& instance();

    decltype(&SDL_PollEvent) pollEvent = nullptr;
    decltype(&SDL_NumJoysticks) countDevices = nullptr;
    decltype(&SDL_JoystickGetDeviceInstanceID) idOfDevice = nullptr;
    decltype(&SDL_GameControllerOpen) open = nullptr;
    decltype(&SDL_GameControllerClose) close = nullptr;
    decltype(&SDL_GameControllerGetAxis) axis = nullptr;
    decltype(&SDL_GameControllerRumble) rumble = nullptr;
};

} // namespace kiln
