#include "core/graph/code/ShaderDraft.h"

#include "core/base/Text.h"
#include "core/glsl/GlslTokens.h"

#include <algorithm>

namespace kiln {
namespace {

/// A property's uniform is named after the property, unless the user named the node.
std::string uniformStemOf(const GraphNode& node)
{
    const FieldInfo* option = node.isNamed() ? nullptr : node.kind()->findOption("property");
    const std::string property = option ? GlslNames::identifierFrom(node.valueOf(*option).get<std::string>()) : "";
    return property.empty() ? ShaderDraft::stemOf(node) : property;
}

} // namespace

ShaderDraft::ShaderDraft(const GraphAnalysis& analysis, std::span<const Name> nodes) : m_analysis(&analysis)
{
    for (const Name id : nodes) {
        if (const GraphNode& node = analysis.node(id); node.kind()->hasUniform)
            m_uniformsByStem.try_emplace(uniformStemOf(node));
    }
    for (auto& [stem, uniform] : m_uniformsByStem)
        uniform.name = m_names.claim(stem, "input");
}

std::string ShaderDraft::stemOf(const GraphNode& node)
{
    for (const std::string& text : {node.label(), node.id.text()}) {
        if (std::string stem = GlslNames::identifierFrom(text); !stem.empty())
            return stem;
    }
    return node.kindName();
}

std::string ShaderDraft::addUniform(const GraphNode& node, std::string_view type, const std::string& rest)
{
    return defineOnce(concat("uniform ", node.id), [&] {
        Uniform& shared = m_uniformsByStem.at(uniformStemOf(node));
        std::string name = shared.name;
        if (shared.declaration.empty()) {
            shared.declaration = concat(type, rest);
        } else if (shared.declaration != concat(type, rest)) {
            name = m_names.claim(name);
            report(node, "label",
                   concat("another node with other settings is also called '", shared.name, "', so this one is '", name,
                          "' in materials"),
                   Severity::Warning);
        }
        m_uniforms.try_emplace(name, GeneratedLine{concat("uniform ", type, ' ', name, rest), node.line});
        return name;
    });
}

const std::string& ShaderDraft::defineOnce(const std::string& key, const std::function<std::string()>& write)
{
    const auto [place, isNew] = m_defined.try_emplace(key);
    if (isNew)
        place->second = write();
    return place->second;
}

void ShaderDraft::addBlock(std::vector<GeneratedLine> lines)
{
    m_blocks.push_back(std::move(lines));
}

void ShaderDraft::addFunction(std::string head, const std::vector<GeneratedLine>& body, int origin)
{
    std::vector<GeneratedLine> lines{{std::move(head), origin}, {"{", origin}};
    for (const GeneratedLine& line : body)
        lines.push_back({line.text.empty() ? "" : "    " + line.text, line.origin});
    lines.push_back({"}", origin});
    addBlock(std::move(lines));
}

void ShaderDraft::addPragma(std::string_view text, int origin)
{
    m_pragmas.push_back({concat("#pragma ", text), origin});
}

void ShaderDraft::report(const GraphNode& node, Name key, std::string message, Severity severity)
{
    const auto isSame = [&](const GraphFault& each) { return each.node == node.id && each.key == key; };
    if (std::ranges::none_of(m_faults, isSame)) // A node is generated once for each stage.
        m_faults.push_back(
            {node.id, key, {severity, {m_analysis->graph().file, node.lineOf(key)}, std::move(message)}});
}

std::vector<GeneratedLine> ShaderDraft::directives() const
{
    std::string code;
    for (const std::vector<GeneratedLine>& block : m_blocks) {
        for (const GeneratedLine& line : block)
            code += line.text + '\n';
    }
    const std::vector<GlslToken> tokens = tokenizeGlsl(code);
    std::set<std::string> words;
    for (const GlslToken& token : tokens)
        words.insert(token.text);
    std::vector<GeneratedLine> lines;
    for (const GlslLibrary& library : glslLibraries()) {
        if (std::ranges::any_of(words, [&library](const std::string& word) { return library.defines(word); }))
            lines.push_back({concat("#include \"", library.path, '"'), 1});
    }
    lines.insert(lines.end(), m_pragmas.begin(), m_pragmas.end());
    return lines;
}

ShaderSource ShaderDraft::finish() const
{
    std::vector<std::vector<GeneratedLine>> blocks{directives(), {}};
    for (const auto& [name, line] : m_uniforms)
        blocks.back().push_back(line);
    blocks.insert(blocks.end(), m_blocks.begin(), m_blocks.end());

    ShaderSource source{m_analysis->graph().file};
    int count = 0;
    const auto append = [&](std::string_view text, int origin) {
        if (const Location place{source.file, origin}; source.locate(++count) != place)
            source.runs.push_back({count, place});
        source.text.append(text).push_back('\n');
    };
    for (const std::vector<GeneratedLine>& block : blocks) {
        if (count > 0 && !block.empty())
            append({}, block.front().origin);
        for (const GeneratedLine& line : block)
            append(line.text, line.origin);
    }
    return source;
}

} // namespace kiln
