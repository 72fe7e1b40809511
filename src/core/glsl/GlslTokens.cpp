#include "core/glsl/GlslTokens.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

bool isWordPart(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || character == '_'
           || isDigit(character);
}

/// The length of the comment that `text` begins with, or 0. One that never ends is left for the driver to report.
std::size_t commentLength(std::string_view text)
{
    if (text.starts_with("//"))
        return std::min(text.find('\n'), text.size());
    const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + 2;
}

void markConditions(std::vector<GlslToken>& tokens)
{
    int open = 0;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (tokens[index - 1].beginsDirective)
            open += int{tokens[index].text.starts_with("if")} - int{tokens[index].text == "endif"};
        tokens[index].underCondition = open > 0;
    }
}

} // namespace

std::string withPlainLines(std::string_view text)
{
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    std::string plain;
    std::size_t swallowed = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text.substr(index, 2) == "\r\n")
            continue;
        if (text[index] != '\n' && text[index] != '\r') {
            plain += text[index];
        } else if (plain.ends_with('\\')) {
            plain.pop_back();
            ++swallowed;
        } else {
            plain.append(1 + std::exchange(swallowed, 0), '\n');
        }
    }
    return plain;
}

bool GlslToken::isWord() const
{
    return !text.empty() && isWordPart(text.front()) && !isDigit(text.front());
}

std::vector<GlslToken> tokenizeGlsl(std::string_view text)
{
    const std::string plain = withPlainLines(text);
    std::vector<GlslToken> tokens;
    std::string space;
    int line = 1;
    bool inDirective = false;
    for (std::string_view rest = plain; !rest.empty();) {
        std::size_t length = commentLength(rest);
        if (length > 0 || std::string_view(" \t\n\f\v").find(rest.front()) != std::string_view::npos) {
            length = std::max<std::size_t>(length, 1);
            const auto breaks = std::ranges::count(rest.substr(0, length), '\n');
            space += breaks > 0 ? std::string(breaks, '\n') : " ";
            line += static_cast<int>(breaks);
            inDirective = inDirective && breaks == 0;
        } else {
            length = std::max<std::size_t>(std::ranges::find_if_not(rest, isWordPart) - rest.begin(), 1);
            const bool begins = rest.front() == '#' && (tokens.empty() || tokens.back().line < line);
            inDirective = inDirective || begins;
            tokens.push_back(
                {std::exchange(space, {}), std::string(rest.substr(0, length)), line, inDirective, begins});
        }
        rest.remove_prefix(length);
    }
    markConditions(tokens);
    return tokens;
}

} // namespace kiln
