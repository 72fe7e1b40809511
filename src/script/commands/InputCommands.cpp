// The devices as they are in this tick, and what a game asks of its window.

#include "core/input/DeviceRequests.h"
#include "core/input/Input.h"
#include "logic/run/Cohort.h"
#include "script/calls/Wiring.h"
#include "script/commands/Command.h"

namespace kiln::script {
namespace {

Datum keysDownIn(const InputState& state)
{
    Datum::List names;
    for (std::size_t key = 1; key < keyLimit; ++key) {
        if (state.keys[key])
            names.emplace_back(Value(std::string(nameOf(static_cast<Key>(key)))));
    }
    return names;
}

/// The keys that are down, the pointer, its motion, the wheel's notches, the typed text and the view's size.
Datum describeDevices(const InputState& state)
{
    return Datum::List{keysDownIn(state),      Value(state.pointer), Value(state.motion),
                       Value(state.notches.y), Value(state.text),    Value(glm::vec2(state.viewSize))};
}

const Input& inputOfOwner(const Request& request)
{
    return request.tick.inputOf(request.wiring.cohort ? request.wiring.cohort->owner(request.row) : Object());
}

Result<Datum> readDevices(const Request& request)
{
    return Datum(
        Datum::List{describeDevices(inputOfOwner(request).now()), describeDevices(inputOfOwner(request).before())});
}

/// For each that is connected, its axes and the numbers of its buttons that are down.
Result<Datum> readGamepads(const Request& request)
{
    request.gameWorld().service<DeviceRequests>().usesGamepads = true;
    Datum::List all;
    for (const Gamepad& pad : inputOfOwner(request).now().pads) {
        Datum::List buttons;
        for (std::size_t button = 0; button < padButtonCount; ++button) {
            if (pad.buttons[button])
                buttons.emplace_back(Value(static_cast<int>(button)));
        }
        Datum::List axes;
        for (const float axis : pad.axes)
            axes.emplace_back(Value(axis));
        all.push_back(pad.connected ? Datum(Datum::List{axes, buttons}) : Datum());
    }
    return Datum(all);
}

Result<Datum> readCursor(const Request& request)
{
    return Datum(Value(static_cast<int>(request.gameWorld().service<DeviceRequests>().cursor)));
}

Result<Datum> askForFullscreen(const Request& request)
{
    request.gameWorld().service<DeviceRequests>().fullscreen = request.flag(0);
    return Datum();
}

Result<Datum> askForSize(const Request& request)
{
    const glm::dvec2 pixels(request.number(0), request.number(1));
    request.gameWorld().service<DeviceRequests>().windowSize = glm::ivec2(glm::clamp(pixels, 1.0, 16384.0));
    return Datum();
}

} // namespace

std::span<const Command> inputCommands()
{
    static constexpr Command all[]{
        {"devices", "", readDevices},          {"gamepads", "", readGamepads},    {"cursor", "", readCursor},
        {"fullscreen", "B", askForFullscreen}, {"window_size", "NN", askForSize},
    };
    return all;
}

} // namespace kiln::script
