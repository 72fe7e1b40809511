#include "import/formats/TextScan.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"

#include <algorithm>
#include <charconv>

namespace kiln {

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::optional<double> takeNumber(std::string_view& text)
{
    std::string_view rest = text;
    const std::string_view word = takeWord(rest);
    const std::optional<double> number = parseNumber(word.substr(word.starts_with('+') ? 1 : 0));
    if (number)
        text = rest;
    return number;
}

int lastLine(std::string_view text)
{
    return static_cast<int>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
}

std::string printable(std::string_view text)
{
    constexpr std::size_t longest = 500;
    std::string result;
    for (text = trim(text); !text.empty() && result.size() < longest;) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const std::size_t length = utf8Length(text);
        if (length > 1)
            result += text.substr(0, length);
        else if (byte >= 0xA0)
            appendUtf8(result, byte);
        else
            result += byte < ' ' || byte > '~' ? ' ' : text[0];
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text.empty() ? result : result + "...";
}

} // namespace kiln
