#include "gui/player/input/Keyboard.h"

#include <QKeyEvent>

#include <windows.h>

namespace kiln {
namespace {

/// Up to F12, Windows numbers keys as X11 does, less this.
constexpr unsigned belowX11 = 8;
constexpr unsigned lastShared = 0x58;

// clang-format off
/// The others. Qt sets bit 8 for a key that the keyboard sends with a prefix.
constexpr std::pair<unsigned, std::string_view> otherPlaces[] = {
    {0x045, "Pause"}, {0x11c, "PadEnter"}, {0x11d, "RightCtrl"}, {0x135, "PadSlash"}, {0x136, "RightShift"},
    {0x138, "RightAlt"}, {0x147, "Home"}, {0x148, "Up"}, {0x149, "PageUp"}, {0x14b, "Left"}, {0x14d, "Right"},
    {0x14f, "End"}, {0x150, "Down"}, {0x151, "PageDown"}, {0x152, "Insert"}, {0x153, "Delete"}, {0x15b, "LeftMeta"},
    {0x15c, "RightMeta"}, {0x15d, "Menu"},
};
// clang-format on

} // namespace

Key keyPlaceOf(const QKeyEvent& event)
{
    const unsigned code = event.nativeScanCode();
    for (const auto& [other, name] : otherPlaces) {
        if (code == other)
            return *parseKey(name);
    }
    return code <= lastShared ? keyFromScanCode(code + belowX11) : Key::None;
}

char32_t characterAt(Key key)
{
    const unsigned code = scanCodeOf(key) - belowX11;
    // The top bit marks a dead key.
    return code <= lastShared ? MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) & 0xffff : 0;
}

} // namespace kiln
