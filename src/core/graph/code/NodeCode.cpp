#include "core/graph/code/NodeCode.h"

#include "core/base/Text.h"
#include "core/glsl/ShaderParameter.h"
#include "core/graph/code/ShaderDraft.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

struct StageValue {
    std::string_view name;
    std::string_view type;
    std::string_view inSurface;
    std::string_view inVertex;
};

const StageValue& stageValue(std::string_view name)
{
    static constexpr std::array<StageValue, 9> values{{
        {"uv", "vec2", "s.uv", "v.uv"},
        {"uv2", "vec2", "s.uv2", "v.uv2"},
        {"color", "vec4", "s.color", "v.color"},
        {"local_position", "vec3", "s.localPosition", "v.position"},
        {"world_position", "vec3", "s.position", "(object.toWorld * vec4(v.position, 1.0)).xyz"},
        {"local_normal", "vec3", "safeNormalize(s.meshNormal * mat3(object.toWorld))", "v.normal"},
        {"mesh_normal", "vec3", "s.meshNormal", "safeNormalize(v.normal * inverse(mat3(object.toWorld)))"},
        {"normal", "vec3", "s.normal", "@mesh_normal"},
        {"to_eye", "vec3", "s.toEye", "safeNormalize(camera.position - @world_position)"},
    }};
    const auto found = std::ranges::find(values, name, &StageValue::name);
    assert(found != values.end());
    return *found;
}

bool isControlCharacter(char letter)
{
    return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f;
}

/// Words that stay on one line of a comment, and that are not taken for hints.
std::string asComment(std::string text)
{
    std::ranges::replace_if(
        text, [](char each) { return isControlCharacter(each) || each == '\\' || each == '@'; }, ' ');
    return std::string(trim(text));
}

} // namespace

NodeCode::NodeCode(ShaderDraft& draft, StageDraft& stage, const GraphNode& node)
    : m_draft(&draft)
    , m_stage(&stage)
    , m_node(&node)
    , m_sockets(&draft.analysis().sockets(node.id))
{}

void NodeCode::write()
{
    if (const NodeKind& kind = *m_node->kind(); kind.generate)
        kind.generate(*this);
    for (const NodeSocket& output : m_sockets->outputs) {
        if (!output.pattern.empty())
            give(output.name(), output.pattern);
    }
}

Value NodeCode::option(Name name) const
{
    return m_node->valueOf(*m_node->kind()->findOption(name));
}

std::vector<double> NodeCode::numbers(Name input) const
{
    const NodeSocket& socket = inputSocket(input);
    const bool varies =
        isGiven(input) ? m_draft->analysis().sourceOf({m_node->id, input}).has_value() : !socket.pattern.empty();
    return varies ? std::vector<double>() : numbersIn(m_node->valueOf(socket.field));
}

bool NodeCode::is(Name input, double number) const
{
    const std::vector<double> fixed = numbers(input);
    return !fixed.empty() && std::ranges::count(fixed, number) == std::ssize(fixed);
}

std::string NodeCode::times(Name input) const
{
    return is(input, 1.0) ? std::string() : concat(" * ~", input);
}

std::string NodeCode::plus(Name input) const
{
    return is(input, 0.0) ? std::string() : concat(" + ~", input);
}

void NodeCode::allow2d(Name input)
{
    if (sourceOf(inputSocket(input)).second == SocketType::Vec2)
        m_flatInput = input;
}

int NodeCode::widthOfInput(Name input)
{
    return input == m_flatInput ? 2 : widthOf(m_draft->analysis().resolve(m_node->id, inputSocket(input).type));
}

GlslTerm* NodeCode::let(Name name, std::string_view glslType, std::string_view pattern)
{
    GlslTerm* term = addTerm(pattern, glslType, name);
    m_named[name] = term;
    return term;
}

GlslTerm* NodeCode::give(Name output, std::string_view pattern)
{
    const SocketType type = *m_draft->analysis().outputType({m_node->id, output});
    GlslTerm* term = addTerm(pattern, glslTypeOf(type), output);
    // What only passes something on is that thing, unless a call has yet to write to it.
    const bool onlyPassesOn = term->operands.size() == 1 && term->pieces == StringList(2)
                              && term->operands.front()->form != GlslTerm::Form::Variable;
    if (onlyPassesOn)
        return m_stage->outputs[m_node->id][output] = term->operands.front();
    if (output == m_sockets->outputs.front().name()) {
        term->name = ShaderDraft::stemOf(*m_node);
        term->suffix = GlslNames::identifierFrom(output.text());
    }
    if (m_node->isNamed())
        term->form = GlslTerm::Form::Named;
    return m_stage->outputs[m_node->id][output] = term;
}

std::string NodeCode::uniform(std::string_view glslType, std::string_view initial, std::string hints)
{
    if (m_node->kind()->findOption("doc"))
        hints += ' ' + asComment(text("doc"));
    const std::string_view comment = trim(hints);
    return m_draft->addUniform(*m_node, glslType,
                               concat(initial.empty() ? "" : " = ", initial, comment.empty() ? ";" : "; // ", comment));
}

std::string NodeCode::hintWith(std::string_view hint, Name option)
{
    const std::string argument = text(option);
    if (argument.find('"') == std::string::npos && std::ranges::none_of(argument, isControlCharacter))
        return concat('@', hint, "(\"", argument, "\")");
    m_draft->report(*m_node, option, concat(option, " cannot hold a double quote or a line break"));
    return {};
}

const NodeSocket& NodeCode::inputSocket(Name name) const
{
    const NodeSocket* socket = findSocket(m_sockets->inputs, name);
    assert(socket);
    return *socket;
}

GlslTerm* NodeCode::operand(Name name, bool numberSuffices)
{
    if (const auto named = m_named.find(name); named != m_named.end())
        return named->second;
    const NodeSocket& socket = inputSocket(name);
    const std::pair<GlslTerm*, SocketType> source = sourceOf(socket);
    const SocketType wanted =
        name == m_flatInput ? SocketType::Vec2 : m_draft->analysis().resolve(m_node->id, socket.type);
    if (widthOf(source.second) == widthOf(wanted) || (numberSuffices && source.second == SocketType::Float))
        return source.first;
    return m_named[name] = addTerm(conversionPattern(source.second, wanted), glslTypeOf(wanted), name, source.first);
}

std::pair<GlslTerm*, SocketType> NodeCode::sourceOf(const NodeSocket& input)
{
    const GraphAnalysis& analysis = m_draft->analysis();
    const Name name = input.name();
    if (const std::optional<SocketId> from = analysis.sourceOf({m_node->id, name}))
        return {m_stage->outputs.at(from->node).at(from->socket), *analysis.outputType(*from)};
    if (const auto known = m_sources.find(name); known != m_sources.end())
        return known->second;
    if (!isGiven(name) && !input.pattern.empty()) {
        const bool isFlat = input.pattern == "@uv";
        const SocketType type = isFlat ? SocketType::Vec2 : input.type;
        return m_sources[name] = {addTerm(input.pattern, glslTypeOf(type), name), type};
    }
    // A vector that is one number throughout is written as that number where one will do.
    Value value = m_node->valueOf(input.field);
    if (const double first = numbersIn(value).front(); input.type != SocketType::Any && is(name, first))
        value = first;
    const SocketType type = socketTypeOf(value);
    return m_sources[name] = {addTerm(glslLiteral(value), glslTypeOf(type), name), type};
}

GlslTerm* NodeCode::stageTerm(Name name)
{
    GlslTerm*& term = m_stage->stageValues[name];
    if (!term) {
        const StageValue& value = stageValue(name.text());
        term = addTerm(m_stage->isVertex ? value.inVertex : value.inSurface, value.type, name);
        term->name = name.text();
    }
    return term;
}

GlslTerm* NodeCode::addTerm(std::string_view pattern, std::string_view glslType, Name part, GlslTerm* only)
{
    GlslTerm term{.type = std::string(glslType), .origin = m_node->line};
    term.name = GlslNames::identifierFrom(concat(ShaderDraft::stemOf(*m_node), '_', part));
    for (std::size_t mark = 0; (mark = pattern.find_first_of("$~@")) != std::string_view::npos;) {
        const char sigil = pattern[mark];
        const Name name = pattern.substr(mark + 1, wordLength(pattern.substr(mark + 1)));
        term.pieces.emplace_back(pattern.substr(0, mark));
        term.operands.push_back(only ? only : sigil == '@' ? stageTerm(name) : operand(name, sigil == '~'));
        pattern.remove_prefix(mark + 1 + name.text().size());
    }
    term.pieces.emplace_back(pattern);
    return m_stage->writer.add(std::move(term));
}

} // namespace kiln
