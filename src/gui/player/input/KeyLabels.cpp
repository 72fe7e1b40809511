#include "gui/player/input/KeyLabels.h"

#include "gui/player/input/Keyboard.h"

#include <QRegularExpression>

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

/// In upper case; 0 for a key that types nothing visible. The digits' row is known by its digits in every layout.
char32_t characterOn(Key key)
{
    const std::string_view name = nameOf(key);
    if (name.starts_with("Pad") || (name.size() == 1 && std::isdigit(name.front()) != 0))
        return 0;
    const char32_t character = characterAt(key);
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
