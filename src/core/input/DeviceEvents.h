#pragma once

#include "core/input/Gamepad.h"
#include "core/input/Key.h"

// What a player's devices and window report. Pixels are those of a display scale of 1, with X right and Y down.

namespace kiln {

struct KeyEvent {
    Key key = Key::None;
    bool down = false;
};

struct PointerEvent {
    glm::vec2 position{0.0f}; ///< From the view's top left.
    bool isWarp = false;      ///< The way from the last position does not count as motion of the mouse.
};

/// The mouse moved while the pointer stood still, as it does when the cursor is captured.
struct MotionEvent {
    glm::vec2 pixels{0.0f};
};

struct WheelEvent {
    glm::vec2 notches{0.0f}; ///< Right and away from the player are positive. A touchpad gives fractions.
};

struct TextEvent {
    std::string text; ///< UTF-8, with '\b' for Backspace and '\n' for Return.
};

struct ViewSizeEvent {
    glm::ivec2 pixels{1};
};

// In these, `pad` is below gamepadLimit. A button or an axis connects its gamepad.

struct PadButtonEvent {
    PadButton button = PadButton::A;
    bool down = false;
    int pad = 0;
};

struct PadAxisEvent {
    PadAxis axis = PadAxis::LeftX;
    float value = 0.0f;
    int pad = 0;
};

struct PadConnectionEvent {
    bool connected = false;
    int pad = 0;
};

} // namespace kiln
