#pragma once

#include "core/input/Key.h"
#include "core/input/Message.h"
#include "core/scene/Edit.h"

namespace kiln {

struct KeyEvent {
    Key key = Key::None;
    bool down = false;
};

struct PointerEvent {
    glm::vec2 position{0.0f}; ///< As Input::pointer().
};

/// Anything that reaches a game from outside. The same events on the same ticks give the same game.
using InputEvent = std::variant<KeyEvent, PointerEvent, Message, Edit>;

struct TimedEvent {
    std::uint64_t tick = 1; ///< The first that sees it.
    InputEvent event;
};

} // namespace kiln
