#pragma once

#include "core/input/DeviceEvents.h"
#include "core/input/Message.h"
#include "core/scene/Edit.h"

namespace kiln {

/// A HUD's write to a property in play. Unlike an Edit it leaves the document alone, so a restart forgets it.
struct PropertyEvent {
    std::string scene; ///< The file of a running scene; empty, as is `object`, for a game-wide property.
    ObjectId object;
    Name property;
    Value value;
};

/// Anything that reaches a game from outside. The same events on the same ticks give the same game.
using InputEvent = std::variant<KeyEvent, PointerEvent, MotionEvent, WheelEvent, TextEvent, ViewSizeEvent,
                                PadButtonEvent, PadAxisEvent, PadConnectionEvent, Message, PropertyEvent, Edit>;

struct TimedEvent {
    std::uint64_t tick = 1; ///< The first that sees it.
    InputEvent event;
};

} // namespace kiln
