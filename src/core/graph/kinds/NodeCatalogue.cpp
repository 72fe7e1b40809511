#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {
namespace {

FieldInfo nodeField(Name name, Value initial, std::string doc)
{
    return {.name = name, .type = initial.type(), .defaultValue = std::move(initial), .doc = std::move(doc)};
}

} // namespace

std::vector<NodeKind> NodeCatalogue::build()
{
    NodeCatalogue nodes;
    for (const auto add : {addInputNodes, addValueNodes, addTextureNodes, addPatternNodes, addColorNodes, addMathNodes,
                           addVectorNodes, addSurfaceNodes, addCustomNode})
        add(nodes);
    return std::move(nodes.m_kinds);
}

NodeCatalogue& NodeCatalogue::kind(Name name, std::string title, std::string doc)
{
    m_kinds.push_back({name, std::move(title), m_category, std::move(doc)});
    m_field = nullptr;
    return *this;
}

NodeCatalogue& NodeCatalogue::perPixel()
{
    m_kinds.back().perPixel = true;
    return *this;
}

NodeCatalogue& NodeCatalogue::withUniform()
{
    m_kinds.back().hasUniform = true;
    return *this;
}

NodeCatalogue& NodeCatalogue::generate(std::function<void(NodeCode&)> function)
{
    m_kinds.back().generate = std::move(function);
    return *this;
}

NodeCatalogue& NodeCatalogue::input(Name name, SocketType type, Value initial, std::string doc)
{
    m_kinds.back().inputs.push_back({nodeField(name, std::move(initial), std::move(doc)), type});
    m_field = &m_kinds.back().inputs.back().field;
    return hint(type == SocketType::Color ? FieldHint::Color : FieldHint::None);
}

NodeCatalogue& NodeCatalogue::input(Name name, SocketType type, std::string_view words, std::string pattern,
                                    std::string doc)
{
    const int width = widthOf(type);
    const Value zero = width == 1 ? Value(0.0) : width == 2 ? Value(glm::vec2(0.0f)) : Value(glm::vec3(0.0f));
    input(name, type, zero, std::move(doc)).orElse(std::string(words));
    m_kinds.back().inputs.back().pattern = std::move(pattern);
    m_kinds.back().inputs.back().linkOnly = true;
    return *this;
}

NodeCatalogue& NodeCatalogue::orElse(std::string words)
{
    m_kinds.back().inputs.back().fallback = std::move(words);
    return *this;
}

NodeCatalogue& NodeCatalogue::option(Name name, Value initial, std::string doc)
{
    m_field = &m_kinds.back().options.emplace_back(nodeField(name, std::move(initial), std::move(doc)));
    return *this;
}

NodeCatalogue& NodeCatalogue::choice(Name name, StringList choices, std::string doc)
{
    option(name, choices.front(), std::move(doc));
    m_field->choices = std::move(choices);
    return *this;
}

NodeCatalogue& NodeCatalogue::output(Name name, SocketType type, std::string pattern, std::string doc)
{
    m_kinds.back().outputs.push_back(
        {.field = nodeField(name, {}, std::move(doc)), .type = type, .pattern = std::move(pattern)});
    return *this;
}

NodeCatalogue& NodeCatalogue::slider(double from, double to)
{
    m_field->slider = {from, to};
    return *this;
}

NodeCatalogue& NodeCatalogue::range(double from, double to)
{
    m_field->min = from;
    m_field->max = to;
    return slider(from, to);
}

NodeCatalogue& NodeCatalogue::unit(std::string unit)
{
    m_field->unit = std::move(unit);
    return *this;
}

NodeCatalogue& NodeCatalogue::hint(FieldHint hint)
{
    m_field->hint = hint;
    // Code is there to be edited, so a file shows it even if it is the default.
    m_field->alwaysWritten = hint == FieldHint::Code;
    return *this;
}

NodeCatalogue& NodeCatalogue::asset(AssetKind kind)
{
    m_field->asset = kind;
    return *this;
}

} // namespace kiln
