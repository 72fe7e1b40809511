#pragma once

#include "core/input/DeviceEvents.h"
#include "core/input/Message.h"
#include "core/scene/Edit.h"

namespace kiln {

/// Anything that reaches a game from outside. The same events on the same ticks give the same game.
using InputEvent = std::variant<KeyEvent, PointerEvent, MotionEvent, WheelEvent, TextEvent, ViewSizeEvent,
                                PadButtonEvent, PadAxisEvent, PadConnectionEvent, Message, Edit>;

struct TimedEvent {
    std::uint64_t tick = 1; ///< The first that sees it.
    InputEvent event;
};

} // namespace kiln
