#pragma once

#include "core/input/Action.h"
#include "core/input/DeviceEvents.h"
#include "core/input/Message.h"
#include "core/scene/Edit.h"

namespace kiln {

/// A HUD's write to a property or a field in play. Unlike an Edit it leaves the document alone, so a restart forgets
/// it.
struct PropertyEvent {
    std::string scene; ///< The file of a running scene; empty, as is `object`, for a game-wide property.
    ObjectId object;
    FieldKey key;
    Value value;
};

/// What a menu asks of the game as a whole.
struct CommandEvent {
    enum class Kind { Pause, Resume, Scene, Restart, Quit };

    Kind kind = Kind::Pause;
    std::string scene; ///< For Kind::Scene.
};

/// The player gives an action other controls.
struct BindEvent {
    Action action;
};

/// A threaded function's work came back in this tick. See ThreadedResults.
struct ResultEvent {
    std::uint64_t serial = 0;
};

/// Anything that reaches a game from outside. The same events on the same ticks give the same game.
using InputEvent =
    std::variant<KeyEvent, PointerEvent, MotionEvent, WheelEvent, TextEvent, ViewSizeEvent, PadButtonEvent,
                 PadAxisEvent, PadConnectionEvent, Message, PropertyEvent, CommandEvent, BindEvent, ResultEvent, Edit>;

struct TimedEvent {
    std::uint64_t tick = 1; ///< The first that sees it.
    InputEvent event;
    bool isForHud = false; ///< An interface took it, so the game never sees it.
};

} // namespace kiln
