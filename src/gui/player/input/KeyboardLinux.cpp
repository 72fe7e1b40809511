#include "gui/player/input/Keyboard.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QKeyEvent>

#include <xkbcommon/xkbcommon-x11.h>

#include <array>
#include <memory>

namespace kiln {
namespace {

using Characters = std::array<char32_t, 256>; ///< By scan code, with no modifier; 0 for none.

template <class T, class Release> auto owned(T* pointer, Release release)
{
    return std::unique_ptr<T, Release>(pointer, release);
}

/// Qt 5 tells what a key types only once it is pressed, so the X server is asked.
Characters askLayout()
{
    Characters characters{};
    if (QGuiApplication::platformName() != "xcb" && !QGuiApplication::platformName().startsWith("wayland"))
        return characters;
    const auto server = owned(xcb_connect(nullptr, nullptr), xcb_disconnect);
    if (xcb_connection_has_error(server.get()) != 0
        || xkb_x11_setup_xkb_extension(server.get(), XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                       XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr, nullptr)
               == 0)
        return characters;
    const int device = xkb_x11_get_core_keyboard_device_id(server.get());
    const auto context = owned(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const auto map =
        owned(xkb_x11_keymap_new_from_device(context.get(), server.get(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
              xkb_keymap_unref);
    const auto state =
        owned(map ? xkb_x11_state_new_from_device(map.get(), server.get(), device) : nullptr, xkb_state_unref);
    for (xkb_keycode_t code = 0; state && code < characters.size(); ++code) {
        const xkb_keysym_t* symbols = nullptr;
        if (xkb_keymap_key_get_syms_by_level(map.get(), code, xkb_state_key_get_layout(state.get(), code), 0, &symbols)
            > 0)
            characters[code] = xkb_keysym_to_utf32(*symbols);
    }
    return characters;
}

} // namespace

Key keyPlaceOf(const QKeyEvent& event)
{
    return keyFromScanCode(event.nativeScanCode());
}

char32_t characterAt(Key key)
{
    static Characters layout;
    static QDeadlineTimer isFresh;
    if (isFresh.hasExpired()) {
        layout = askLayout();
        isFresh.setRemainingTime(500);
    }
    return layout[scanCodeOf(key)];
}

} // namespace kiln
