#include "gui/player/input/KeyLabels.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QRegularExpression>

#include <xkbcommon/xkbcommon-x11.h>

#include <algorithm>

namespace kiln {
namespace {

constexpr std::array<std::pair<Qt::MouseButton, std::string_view>, 5> mouseButtons{{
    {Qt::LeftButton, "MouseLeft"},
    {Qt::MiddleButton, "MouseMiddle"},
    {Qt::RightButton, "MouseRight"},
    {Qt::BackButton, "MouseBack"},
    {Qt::ForwardButton, "MouseForward"},
}};

/// The keys that are no letter, digit or function key, as in a US layout.
const std::map<std::string_view, Qt::Key>& namedKeys()
{
    // clang-format off
    static const std::map<std::string_view, Qt::Key> keys{
        {"Space", Qt::Key_Space}, {"Return", Qt::Key_Return}, {"Escape", Qt::Key_Escape}, {"Tab", Qt::Key_Tab},
        {"Backspace", Qt::Key_Backspace}, {"CapsLock", Qt::Key_CapsLock}, {"Left", Qt::Key_Left},
        {"Right", Qt::Key_Right}, {"Up", Qt::Key_Up}, {"Down", Qt::Key_Down}, {"Insert", Qt::Key_Insert},
        {"Delete", Qt::Key_Delete}, {"Home", Qt::Key_Home}, {"End", Qt::Key_End}, {"PageUp", Qt::Key_PageUp},
        {"PageDown", Qt::Key_PageDown}, {"LeftShift", Qt::Key_Shift}, {"RightShift", Qt::Key_Shift},
        {"LeftCtrl", Qt::Key_Control}, {"RightCtrl", Qt::Key_Control}, {"LeftAlt", Qt::Key_Alt},
        {"RightAlt", Qt::Key_AltGr}, {"LeftMeta", Qt::Key_Meta}, {"RightMeta", Qt::Key_Meta}, {"Menu", Qt::Key_Menu},
        {"Pause", Qt::Key_Pause}, {"Minus", Qt::Key_Minus}, {"Equals", Qt::Key_Equal},
        {"LeftBracket", Qt::Key_BracketLeft}, {"RightBracket", Qt::Key_BracketRight}, {"Semicolon", Qt::Key_Semicolon},
        {"Quote", Qt::Key_Apostrophe}, {"Grave", Qt::Key_QuoteLeft}, {"Backslash", Qt::Key_Backslash},
        {"Comma", Qt::Key_Comma}, {"Period", Qt::Key_Period}, {"Slash", Qt::Key_Slash}, {"PadPlus", Qt::Key_Plus},
        {"PadMinus", Qt::Key_Minus}, {"PadStar", Qt::Key_Asterisk}, {"PadSlash", Qt::Key_Slash},
        {"PadPeriod", Qt::Key_Period}, {"PadEnter", Qt::Key_Enter}};
    // clang-format on
    return keys;
}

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

/// In upper case; 0 for a key that types nothing visible. The digits' row is known by its digits in every layout.
char32_t characterOn(Key key)
{
    static Characters layout;
    static QDeadlineTimer isFresh;
    const std::string_view name = nameOf(key);
    if (name.starts_with("Pad") || (name.size() == 1 && std::isdigit(name.front()) != 0))
        return 0;
    if (isFresh.hasExpired()) {
        layout = askLayout();
        isFresh.setRemainingTime(500);
    }
    const char32_t character = layout[scanCodeOf(key)];
    return QChar::isPrint(character) && !QChar::isSpace(character) ? QChar::toUpper(character) : 0;
}

} // namespace

QString labelOf(Control control)
{
    if (const char32_t character = control.kind == Control::Kind::Key ? characterOn(Key{control.index}) : 0)
        return QString::fromUcs4(&character, 1);
    static const QRegularExpression joint("(?<=[a-z])(?=[A-Z0-9])");
    QString name = QString::fromStdString(nameOf(control)).replace(joint, " ");
    return control.kind == Control::Kind::Key && name.startsWith("Pad ") ? name.replace(0, 3, "Keypad") : name;
}

int qtKeyOf(Key key)
{
    // Shortcuts are Latin letters in every script.
    if (const char32_t character = characterOn(key); character != 0 && character <= 0xff)
        return static_cast<int>(character);
    const std::string_view name = nameOf(key);
    if (const auto named = namedKeys().find(name); named != namedKeys().end())
        return named->second;
    if (name.size() == 1 || name.starts_with("Pad"))
        return name.back();
    return name.starts_with('F') ? Qt::Key_F1 + std::stoi(std::string(name.substr(1))) - 1 : Qt::Key_unknown;
}

Key keyOf(Qt::MouseButton button)
{
    const auto* const found = std::ranges::find(mouseButtons, button, [](const auto& each) { return each.first; });
    return found == mouseButtons.end() ? Key::None : *parseKey(found->second);
}

Qt::MouseButton buttonOf(Key key)
{
    const auto* const found =
        std::ranges::find(mouseButtons, nameOf(key), [](const auto& each) { return each.second; });
    return found == mouseButtons.end() ? Qt::NoButton : found->first;
}

} // namespace kiln
