#include "core/formats/toml/TomlScanner.h"

#include <algorithm>
#include <string>

namespace kiln {
namespace {

/// The length of the string that `text` starts with, quotes included.
std::size_t stringLength(std::string_view text)
{
    const char quote = text.front();
    const std::string triple(3, quote);
    const std::string_view delimiter = text.substr(0, text.starts_with(triple) ? 3 : 1);
    std::size_t end = delimiter.size();
    while (end < text.size() && !text.substr(end).starts_with(delimiter))
        end += quote == '"' && text[end] == '\\' ? 2 : 1;
    end += delimiter.size();
    // Up to two quotes may stand just inside the end of a multi-line string.
    while (delimiter.size() == 3 && end < text.size() && text[end] == quote)
        ++end;
    return std::min(end, text.size());
}

} // namespace

std::string_view TomlScanner::next()
{
    std::string_view token = m_rest.substr(0, 1);
    if (token == "#")
        token = m_rest.substr(0, m_rest.find('\n'));
    else if (token == "\"" || token == "'")
        token = m_rest.substr(0, stringLength(m_rest));
    m_line += static_cast<int>(std::ranges::count(token, '\n'));
    m_rest.remove_prefix(token.size());
    return token;
}

} // namespace kiln
