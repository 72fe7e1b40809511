#include "import/legacy/logic/KeyCodes.h"

#include "core/base/Text.h"

namespace kiln::legacy {

std::string keyNameOf(int code)
{
    // The first code of each run, and its names. Two spaces skip a code.
    constexpr std::pair<int, std::string_view> runs[]{
        {48, "0 1 2 3 4 5 6 7 8 9"},
        {97, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"},
        {137, "Left Down Right Up"},
        {150,
         "Pad0 Pad1 Pad2 Pad3 Pad4 Pad5 Pad6 Pad7 Pad8 Pad9 PadStar PadSlash PadMinus PadEnter PadPlus Pause Insert "
         "Home PageUp PageDown End  LeftMeta"},
        {199, "PadPeriod"},
        {211, "CapsLock LeftCtrl LeftAlt RightAlt RightCtrl RightShift LeftShift Escape Tab Return Space  Backspace "
              "Delete Semicolon Period Comma Quote Grave Minus Equals Slash Backslash Equals LeftBracket RightBracket"},
        {300, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"},
    };
    for (const auto& [first, run] : runs) {
        const std::vector<std::string_view> names = split(run, ' ');
        if (code >= first && code < first + std::ssize(names))
            return std::string(names[code - first]);
    }
    return {};
}

} // namespace kiln::legacy
