#include "core/graph/CustomCode.h"

#include "core/base/Text.h"
#include "core/graph/code/GlslNames.h"

#include <algorithm>

namespace kiln {
namespace {

NodeSocket customSocket(Name name, std::string_view glslType)
{
    NodeSocket socket;
    socket.type = CustomCode::socketTypeFor(glslType).value_or(SocketType::Float);
    const std::string lower = lowerCase(name.text());
    if (socket.type == SocketType::Vec3 && (lower.ends_with("color") || lower.ends_with("colour"))) {
        socket.type = SocketType::Color;
        socket.field.hint = FieldHint::Color;
    }
    Value& zero = socket.field.defaultValue;
    switch (widthOf(socket.type)) {
    case 2: zero = glm::vec2(0.0f); break;
    case 3: zero = glm::vec3(0.0f); break;
    case 4: zero = glm::vec4(0.0f); break;
    default: zero = glslType == "bool" ? Value(false) : glslType == "int" ? Value(0) : Value(0.0);
    }
    socket.field.name = name;
    socket.field.type = zero.type();
    socket.linkOnly = socket.type == SocketType::Image;
    return socket;
}

/// Whatever is left open would swallow the code that follows the node's.
std::optional<Error> findUnclosed(std::span<const GlslToken> tokens)
{
    std::vector<int> braces;
    std::vector<int> conditions;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const GlslToken& token = tokens[index];
        const GlslToken* before = index > 0 ? &tokens[index - 1] : nullptr;
        if (before && before->text == "/" && token.text == "*" && token.space.empty())
            return Error{{{}, token.line}, "this comment is never closed"};
        const bool isDirective = before && before->beginsDirective;
        if (token.inDirective && !isDirective)
            continue;
        std::vector<int>& open = isDirective ? conditions : braces;
        if (isDirective ? token.text.starts_with("if") : token.text == "{") {
            open.push_back(token.line);
        } else if (token.text == (isDirective ? "endif" : "}")) {
            if (open.empty())
                return Error{{{}, token.line}, concat("this ", isDirective ? "#endif" : "brace", " closes nothing")};
            open.pop_back();
        }
    }
    if (!conditions.empty())
        return Error{{{}, conditions.back()}, "this #if has no #endif"};
    return braces.empty() ? std::nullopt : std::optional(Error{{{}, braces.back()}, "this brace is never closed"});
}

} // namespace

CustomCode::CustomCode(std::string_view text) : m_text(withPlainLines(text)), m_tokens(tokenizeGlsl(text))
{
    if (std::vector<GlslFunction> functions = findFunctions(m_tokens); !functions.empty())
        m_function = std::move(functions.back());
    m_fault = findFault();
}

CustomCode CustomCode::of(const GraphNode& node)
{
    return CustomCode(node.valueOf(*node.kind()->findOption("code")).get<std::string>());
}

std::optional<Error> CustomCode::findFault() const
{
    if (std::optional<Error> unclosed = findUnclosed(m_tokens))
        return unclosed;
    if (m_function.name.empty())
        return Error{{{}, 1}, "the code needs a function, such as float twice(float x) { return 2.0 * x; }"};
    const Location place{{}, m_function.line};
    constexpr std::string_view types = "; a socket is a float, int, bool, vec2, vec3 or vec4, or a sampler2D going in";
    const std::optional<SocketType> result = socketTypeFor(m_function.returnType);
    if (m_function.returnType != "void" && (!result || result == SocketType::Image))
        return Error{place, concat(m_function.name, " returns a ", m_function.returnType, types)};
    for (const GlslFunction::Parameter& each : m_function.parameters) {
        const std::optional<SocketType> type = socketTypeFor(each.type);
        if (each.name.empty())
            return Error{place, concat("each parameter of ", m_function.name, " needs a type and a name")};
        if (!type || !each.array.empty() || (type == SocketType::Image && each.direction != "in"))
            return Error{place, concat("'", each.name, "' is a ", each.type, each.array, types)};
    }
    if (sockets().outputs.empty())
        return Error{place, concat(m_function.name, " needs to return a value or to have an out parameter")};
    return {};
}

NodeSockets CustomCode::sockets() const
{
    NodeSockets sockets;
    if (socketTypeFor(m_function.returnType))
        sockets.outputs.push_back(customSocket("result", m_function.returnType));
    for (const GlslFunction::Parameter& parameter : m_function.parameters) {
        if (!socketTypeFor(parameter.type) || parameter.name.empty())
            continue;
        if (parameter.direction != "out")
            sockets.inputs.push_back(customSocket(socketFor(parameter), parameter.type));
        if (parameter.direction != "in")
            sockets.outputs.push_back(customSocket(socketFor(parameter), parameter.type));
    }
    return sockets;
}

Name CustomCode::socketFor(const GlslFunction::Parameter& parameter)
{
    const bool isTaken = GraphNode::isCommonKey(parameter.name) || parameter.name == "code";
    return isTaken ? parameter.name + '_' : parameter.name;
}

std::optional<SocketType> CustomCode::socketTypeFor(std::string_view glslType)
{
    using enum SocketType;
    for (const SocketType type : {Float, Vec2, Vec3, Vec4, Image}) {
        if (glslTypeOf(type) == glslType)
            return type;
    }
    return glslType == "int" || glslType == "bool" ? std::optional(Float) : std::nullopt;
}

StringList CustomCode::globalNames() const
{
    StringList names;
    int depth = 0;
    for (std::size_t index = 1; index + 1 < m_tokens.size(); ++index) {
        const GlslToken& token = m_tokens[index];
        const GlslToken& before = m_tokens[index - 1];
        bool declares = token.inDirective && before.text == "define";
        if (!token.inDirective) {
            depth += int{token.text == "{" || token.text == "("} - int{token.text == "}" || token.text == ")"};
            const bool followsType = !before.inDirective && (before.isWord() || before.text == ",");
            declares = depth == 0 && followsType && m_tokens[index + 1].text.find_first_of("({[=,;") == 0;
        }
        if (declares && token.isWord() && std::ranges::find(names, token.text) == names.end())
            names.push_back(token.text);
    }
    return names;
}

std::string CustomCode::renamed(const std::map<std::string, std::string>& names) const
{
    std::string text;
    for (std::string_view rest = m_text; !rest.empty();) {
        std::size_t length = std::max<std::size_t>(wordLength(rest), 1);
        if (rest.starts_with("//") || rest.starts_with("#include"))
            length = rest.find('\n');
        else if (rest.starts_with("/*"))
            length = rest.find("*/", 2);
        const std::string piece(rest.substr(0, length));
        const auto found = text.ends_with('.') ? names.end() : names.find(piece); // A member keeps its name.
        text += found == names.end() ? piece : found->second;
        rest.remove_prefix(piece.size());
    }
    return text;
}

} // namespace kiln
