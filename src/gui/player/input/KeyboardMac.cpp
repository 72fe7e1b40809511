#include "gui/player/input/Keyboard.h"

#include <QKeyEvent>

namespace kiln {
namespace {

// clang-format off
/// By virtual key code, which on macOS is a place. Each line starts at a multiple of eight.
constexpr std::string_view places[] = {
    "A", "S", "D", "F", "H", "G", "Z", "X",
    "C", "V", "", "B", "Q", "W", "E", "R",
    "Y", "T", "1", "2", "3", "4", "6", "5",
    "Equals", "9", "7", "Minus", "8", "0", "RightBracket", "O",
    "U", "LeftBracket", "I", "P", "Return", "L", "J", "Quote",
    "K", "Semicolon", "Backslash", "Comma", "Slash", "N", "M", "Period",
    "Tab", "Space", "Grave", "Backspace", "", "Escape", "RightMeta", "LeftMeta",
    "LeftShift", "CapsLock", "LeftAlt", "LeftCtrl", "RightShift", "RightAlt", "RightCtrl", "",
    "", "PadPeriod", "", "PadStar", "", "PadPlus", "", "",
    "", "", "", "PadSlash", "PadEnter", "", "PadMinus", "",
    "", "", "Pad0", "Pad1", "Pad2", "Pad3", "Pad4", "Pad5",
    "Pad6", "Pad7", "", "Pad8", "Pad9", "", "", "",
    "F5", "F6", "F7", "F3", "F8", "F9", "", "F11",
    "", "", "", "", "", "F10", "Menu", "F12",
    "", "", "Insert", "Home", "PageUp", "Delete", "F4", "End",
    "F2", "PageDown", "F1", "Left", "Right", "Down", "Up",
};
// clang-format on

} // namespace

Key keyPlaceOf(const QKeyEvent& event)
{
    const unsigned code = event.nativeVirtualKey();
    // A's code is 0, which is also that of an event that a program has made.
    if (code >= std::size(places) || places[code].empty() || (code == 0 && !event.spontaneous()))
        return Key::None;
    return *parseKey(places[code]);
}

char32_t characterAt(Key /*key*/)
{
    return 0;
}

} // namespace kiln
