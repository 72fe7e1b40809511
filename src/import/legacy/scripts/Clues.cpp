#include "import/legacy/scripts/Clues.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::legacy {
namespace {

bool isWordLetter(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'
           || static_cast<unsigned char>(letter) >= 0x80;
}

} // namespace

void Clues::addSource(std::string_view python)
{
    for (const std::string_view line : split(python, '\n')) {
        for (std::size_t at = 0; at < line.size() && line[at] != '#';) {
            const bool isString = line[at] == '"' || line[at] == '\'';
            const std::size_t end =
                std::min(isString ? line.find(line[at], at + 1) : line.find_first_of("\"'#", at), line.size());
            addModule(line.substr(at, end - at));
            if (isString)
                addText(line.substr(at + 1, end - at - 1));
            at = end + (isString ? 1 : 0);
        }
    }
}

void Clues::addText(std::string_view text)
{
    constexpr std::size_t longestPath = 1024;
    if (text.size() > longestPath)
        return;
    std::string path(text);
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with("//../"))
        m_outsidePaths.insert(path);
    m_quoted.insert(lowerCase(text));
    for (const std::string_view part : split(path, '/'))
        m_quoted.insert(lowerCase(part));
}

void Clues::addModule(std::string_view name)
{
    for (const auto* start = name.begin(); start != name.end();) {
        const auto* end = std::find_if_not(start, name.end(), isWordLetter);
        m_words.emplace(start, end);
        start = std::find_if(end, name.end(), isWordLetter);
    }
}

bool Clues::quotes(const std::string& text) const
{
    return m_quoted.contains(lowerCase(text));
}

} // namespace kiln::legacy
