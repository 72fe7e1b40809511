#include "render/glsl/LayoutQualifiers.h"

#include "core/base/Text.h"
#include "core/glsl/GlslText.h"

namespace kiln {
namespace {

/// Empty if the preprocessor could make something else of the word.
std::optional<std::int64_t> constantValue(std::span<const GlslToken> tokens, const GlslToken& word)
{
    if (word.underCondition)
        return {};
    for (std::size_t index = 1; word.isWord() && index + 3 < tokens.size(); ++index) {
        if (tokens[index - 1].beginsDirective && tokens[index].text == "define"
            && tokens[index + 1].text == word.text) {
            const bool isAlone = tokens[index + 3].line > tokens[index].line && !tokens[index].underCondition;
            return isAlone ? parseInteger(tokens[index + 2].text) : std::nullopt;
        }
    }
    return parseInteger(word.text);
}

} // namespace

std::optional<LayoutQualifier> findLayoutQualifier(const GlslText& text, std::string_view name)
{
    const std::span<const GlslToken> tokens = text.tokens();
    const auto textAt = [&tokens](std::size_t index) {
        return index < tokens.size() ? std::string_view(tokens[index].text) : std::string_view();
    };
    int depth = 0; // Of the brackets of a layout.
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (depth > 0 || textAt(index - 1) == "layout")
            depth += int{textAt(index) == "("} - int{textAt(index) == ")"};
        if (depth != 1 || textAt(index) != name)
            continue;
        const bool hasOneWord = textAt(index + 1) == "=" && (textAt(index + 3) == "," || textAt(index + 3) == ")");
        return LayoutQualifier{tokens[index].line,
                               hasOneWord ? constantValue(tokens, tokens[index + 2]) : std::nullopt};
    }
    return {};
}

} // namespace kiln
