#include "core/glsl/GlslFunctions.h"

#include <algorithm>
#include <map>

namespace kiln {
namespace {

void addWord(GlslFunction::Parameter& parameter, const std::string& word)
{
    if (word == "in" || word == "out" || word == "inout")
        parameter.direction = word;
    else if (word == "[" || (!parameter.array.empty() && !parameter.array.ends_with(']')))
        parameter.array += word;
    else if (word != "const" && word != "lowp" && word != "mediump" && word != "highp")
        (parameter.type.empty() ? parameter.type : parameter.name) = word;
}

/// `head` is what stands before an opening brace, which may also be that of a struct or a block.
std::optional<GlslFunction> readFunctionHead(std::span<const GlslToken* const> head)
{
    const auto open = std::ranges::find(head, "(", &GlslToken::text);
    if (open == head.end() || open - head.begin() < 2 || head.back()->text != ")")
        return {};
    GlslFunction function{.returnType = open[-2]->text, .name = open[-1]->text, .line = open[-1]->line};
    GlslFunction::Parameter parameter;
    for (const GlslToken* token : std::span(open + 1, head.end())) {
        if (token->text != "," && token != head.back())
            addWord(parameter, token->text);
        else if (!parameter.type.empty() && parameter.type != "void")
            function.parameters.push_back(std::exchange(parameter, {}));
    }
    return function;
}

} // namespace

std::vector<GlslFunction> findFunctions(std::span<const GlslToken> tokens)
{
    std::vector<GlslFunction> found;
    std::vector<const GlslToken*> head;
    bool inFunction = false;
    int depth = 0;
    for (const GlslToken& token : tokens) {
        if (token.inDirective || token.text.empty())
            continue;
        if (token.text == "{" && depth++ == 0) {
            std::optional<GlslFunction> function = readFunctionHead(head);
            inFunction = function.has_value();
            if (function) {
                function->beginToken = head.front() - tokens.data();
                function->endToken = tokens.size();
                found.push_back(std::move(*function));
            }
        } else if (token.text == "}" && depth > 0) {
            --depth;
            if (depth == 0 && inFunction)
                found.back().endToken = &token - tokens.data() + 1;
        }
        if (depth > 0 || token.text == ";" || token.text == "}")
            head.clear();
        else
            head.push_back(&token);
    }
    return found;
}

std::set<std::string> wordsReachedFrom(std::span<const GlslToken> tokens, const std::string& entry)
{
    std::multimap<std::string, std::span<const GlslToken>> bodies;
    for (const GlslFunction& function : findFunctions(tokens))
        bodies.emplace(function.name, tokens.subspan(function.beginToken, function.endToken - function.beginToken));
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        if (!tokens[index].beginsDirective || tokens[index + 1].text != "define")
            continue;
        const std::span rest = tokens.subspan(index + 2);
        const auto end = std::ranges::find_if(rest, [&](const GlslToken& each) { return each.line != rest[0].line; });
        bodies.emplace(rest[0].text, std::span(rest.begin(), end));
    }

    std::set<std::string> reached;
    for (std::vector<std::string> waiting{entry}; !waiting.empty();) {
        const auto [first, last] = bodies.equal_range(waiting.back());
        waiting.pop_back();
        for (auto body = first; body != last; ++body) {
            for (const GlslToken& token : body->second) {
                if (token.isWord() && reached.insert(token.text).second)
                    waiting.push_back(token.text);
            }
        }
    }
    return reached;
}

} // namespace kiln
