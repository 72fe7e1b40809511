#include "core/reflect/TomlText.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"

#include <algorithm>

namespace kiln {
namespace {

bool isControl(char letter)
{
    return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f;
}

std::string validUtf8(std::string_view text)
{
    std::string valid;
    while (!text.empty()) {
        const std::size_t length = utf8Length(text);
        valid += length > 0 ? text.substr(0, length) : "\uFFFD";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return valid;
}

} // namespace

std::string tomlString(std::string_view text)
{
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string quoted = "\"";
    for (const char letter : validUtf8(text)) {
        if (letter == '"' || letter == '\\')
            quoted += {'\\', letter};
        else if (letter == '\n')
            quoted += "\\n";
        else if (letter == '\t')
            quoted += "\\t";
        else if (isControl(letter))
            quoted += concat("\\u00", hex[letter >> 4], hex[letter & 15]);
        else
            quoted += letter;
    }
    return quoted + '"';
}

std::string tomlBlock(std::string_view text)
{
    const auto needsEscape = [](char letter) { return isControl(letter) && letter != '\n' && letter != '\t'; };
    const bool suits = text.find_first_of("\n\"") != std::string_view::npos
                       && text.find("'''") == std::string_view::npos && !text.ends_with('\'')
                       && std::ranges::none_of(text, needsEscape);
    return suits ? concat("'''\n", validUtf8(text), "'''") : tomlString(text);
}

std::string tomlKey(std::string_view key)
{
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return !key.empty() && key.find_first_not_of(plain) == std::string_view::npos ? std::string(key) : tomlString(key);
}

std::string tomlFloat(double number)
{
    const std::string text = formatNumber(number);
    return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

} // namespace kiln
