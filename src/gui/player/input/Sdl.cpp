#include "gui/player/input/Sdl.h"

#include "core/base/Text.h"
#include "core/system/System.h"

#include <QLibrary>

#include <SDL.h>

namespace kiln {
namespace {

Result<Sdl> loadSdl()
{
    // It stays loaded when this is destroyed.
    QLibrary library(os::platform == os::Platform::Windows ? QStringLiteral("SDL2") : QStringLiteral("SDL2-2.0"), 0);
    bool isComplete = library.load();
    const auto find = [&]<class Function>(Function& function, const char* name) {
        function = isComplete ? reinterpret_cast<Function>(library.resolve(name)) : nullptr;
        isComplete = function != nullptr;
    };

    decltype(&SDL_SetHint) setHint = nullptr;
    decltype(&SDL_InitSubSystem) start = nullptr;
    decltype(&SDL_GetError) lastError = nullptr;
    Sdl sdl;
    find(setHint, "SDL_SetHint");
    find(start, "SDL_InitSubSystem");
    find(lastError, "SDL_GetError");
    find(sdl.pollEvent, "SDL_PollEvent");
    find(sdl.countDevices, "SDL_NumJoysticks");
    find(sdl.idOfDevice, "SDL_JoystickGetDeviceInstanceID");
    find(sdl.open, "SDL_GameControllerOpen");
    find(sdl.close, "SDL_GameControllerClose");
    find(sdl.axis, "SDL_GameControllerGetAxis");
    find(sdl.rumble, "SDL_GameControllerRumble");
    if (!isComplete)
        return Error{{}, "gamepads need the SDL2 library: " + library.errorString().toStdString()};

    setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    setHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is not SDL's, so it never sees the focus.
    setHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // Buttons go by place, as keys do.
    if (start(SDL_INIT_GAMECONTROLLER) != 0)
        return Error{{}, concat("gamepads cannot be read: ", lastError())};
    return sdl;
}

} // namespace

const Result<Sdl>& Sdl::instance()
{
    static const Result<Sdl> sdl = loadSdl();
    return sdl;
}

} // namespace kiln
