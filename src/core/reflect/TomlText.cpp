#include "core/reflect/TomlText.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

bool isControl(char letter)
{
    return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f;
}

/// The length of the UTF-8 character that `text` starts with, or 0 if it is malformed.
std::size_t characterLength(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return 1;
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size())
        return 0;
    char32_t code = lead & (0x7fU >> length);
    for (const char each : text.substr(1, length - 1)) {
        if ((each & 0xc0) != 0x80)
            return 0;
        code = (code << 6) | (each & 0x3f);
    }
    constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code < 0xe000;
    return code >= lowest[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

std::string validUtf8(std::string_view text)
{
    std::string valid;
    while (!text.empty()) {
        const std::size_t length = characterLength(text);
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
