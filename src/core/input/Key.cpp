#include "core/input/Key.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

struct KeyInfo {
    std::string_view name;
    unsigned scanCode; ///< Linux's input event code; 0 for a mouse button.
};

// clang-format off
constexpr KeyInfo keys[] = {
    {"", 0},
    {"A", 30}, {"B", 48}, {"C", 46}, {"D", 32}, {"E", 18}, {"F", 33}, {"G", 34}, {"H", 35}, {"I", 23}, {"J", 36},
    {"K", 37}, {"L", 38}, {"M", 50}, {"N", 49}, {"O", 24}, {"P", 25}, {"Q", 16}, {"R", 19}, {"S", 31}, {"T", 20},
    {"U", 22}, {"V", 47}, {"W", 17}, {"X", 45}, {"Y", 21}, {"Z", 44},
    {"0", 11}, {"1", 2}, {"2", 3}, {"3", 4}, {"4", 5}, {"5", 6}, {"6", 7}, {"7", 8}, {"8", 9}, {"9", 10},
    {"Space", 57}, {"Return", 28}, {"Escape", 1}, {"Tab", 15}, {"Backspace", 14}, {"CapsLock", 58},
    {"Left", 105}, {"Right", 106}, {"Up", 103}, {"Down", 108},
    {"Insert", 110}, {"Delete", 111}, {"Home", 102}, {"End", 107}, {"PageUp", 104}, {"PageDown", 109},
    {"LeftShift", 42}, {"RightShift", 54}, {"LeftCtrl", 29}, {"RightCtrl", 97}, {"LeftAlt", 56}, {"RightAlt", 100},
    {"LeftMeta", 125}, {"RightMeta", 126}, {"Menu", 127}, {"Pause", 119},
    {"Minus", 12}, {"Equals", 13}, {"LeftBracket", 26}, {"RightBracket", 27}, {"Semicolon", 39}, {"Quote", 40},
    {"Grave", 41}, {"Backslash", 43}, {"Comma", 51}, {"Period", 52}, {"Slash", 53},
    {"F1", 59}, {"F2", 60}, {"F3", 61}, {"F4", 62}, {"F5", 63}, {"F6", 64}, {"F7", 65}, {"F8", 66}, {"F9", 67},
    {"F10", 68}, {"F11", 87}, {"F12", 88},
    {"Pad0", 82}, {"Pad1", 79}, {"Pad2", 80}, {"Pad3", 81}, {"Pad4", 75}, {"Pad5", 76}, {"Pad6", 77}, {"Pad7", 71},
    {"Pad8", 72}, {"Pad9", 73}, {"PadPlus", 78}, {"PadMinus", 74}, {"PadStar", 55}, {"PadSlash", 98},
    {"PadPeriod", 83}, {"PadEnter", 96},
    {"MouseLeft", 0}, {"MouseMiddle", 0}, {"MouseRight", 0}, {"MouseBack", 0}, {"MouseForward", 0},
};

/// What people type for a key that has another name.
constexpr std::pair<std::string_view, std::string_view> aliases[] = {
    {"enter", "return"}, {"esc", "escape"}, {"shift", "leftshift"}, {"ctrl", "leftctrl"}, {"alt", "leftalt"},
};
// clang-format on

static_assert(std::size(keys) <= keyLimit);

constexpr unsigned scanCodeOffset = 8; // X11 and Wayland number keys as Linux does, plus this.

Key keyAt(const KeyInfo* info)
{
    return info == std::end(keys) ? Key::None : static_cast<Key>(info - keys);
}

} // namespace

std::vector<std::string> keyNames()
{
    std::vector<std::string> names;
    for (const KeyInfo& key : std::span(keys).subspan(1))
        names.emplace_back(key.name);
    return names;
}

Result<Key> parseKey(std::string_view name)
{
    std::string wanted = lowerCase(name);
    for (const auto& [alias, real] : aliases) {
        if (wanted == alias)
            wanted = real;
    }
    const Key key = keyAt(std::ranges::find(keys, wanted, [](const KeyInfo& each) { return lowerCase(each.name); }));
    if (key == Key::None)
        return Error{{}, concat("there is no key called '", name, "'", didYouMean(name, keyNames()))};
    return key;
}

std::string_view nameOf(Key key)
{
    return keys[static_cast<std::size_t>(key)].name;
}

Key keyFromScanCode(unsigned code)
{
    return keyAt(std::ranges::find(keys, code - scanCodeOffset, &KeyInfo::scanCode));
}

unsigned scanCodeOf(Key key)
{
    const unsigned code = keys[static_cast<std::size_t>(key)].scanCode;
    return code == 0 ? 0 : code + scanCodeOffset;
}

} // namespace kiln
