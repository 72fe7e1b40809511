#include "core/graph/code/SurfaceGenerator.h"

#include "core/base/Text.h"
#include "core/formats/GraphFile.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/code/ShaderDraft.h"

#include <algorithm>
#include <unordered_set>

namespace kiln {
namespace {

constexpr std::string_view vertexOffset = "vertex_offset";
constexpr std::string_view surfaceHead = "void surface(inout Surface s)";

bool isGraphError(const GraphFault& fault)
{
    return fault.diagnostic.severity == Severity::Error;
}

/// All that the output's inputs for one stage depend on.
std::vector<Name> nodesOfStage(const GraphAnalysis& analysis, const GraphNode& output, bool isVertex)
{
    std::vector<Name> sources;
    for (const NodeSocket& input : analysis.sockets(output.id).inputs) {
        const std::optional<SocketId> from = analysis.sourceOf({output.id, input.name()});
        if (from && (input.name().text() == vertexOffset) == isVertex)
            sources.push_back(from->node);
    }
    return analysis.upstream(sources);
}

void writeStage(ShaderDraft& draft, const GraphNode& output, bool isVertex)
{
    const GraphAnalysis& analysis = draft.analysis();
    StageDraft stage{isVertex};
    for (const Name id : nodesOfStage(analysis, output, isVertex))
        NodeCode(draft, stage, analysis.node(id)).write();

    NodeCode code(draft, stage, output);
    for (const NodeSocket& input : analysis.sockets(output.id).inputs) {
        const Name name = input.name();
        if (!code.isGiven(name) || (name.text() == vertexOffset) != isVertex)
            continue;
        if (!isVertex)
            stage.writer.assign(concat("s.", name), "=", code.input(name), output.lineOf(name));
        else if (!code.is(name, 0.0))
            stage.writer.assign("v.position", "+=", code.input(name), output.lineOf(name));
    }
    GlslNames locals = draft.names();
    const std::vector<GeneratedLine> body = std::move(stage.writer).write(locals);
    if (!isVertex || !body.empty())
        draft.addFunction(std::string(isVertex ? "void vertex(inout Vertex v)" : surfaceHead), body, output.line);
}

void writeWholeSurface(ShaderDraft& draft, const GraphNode& output)
{
    const auto option = [&output](Name name) { return output.valueOf(*output.kind()->findOption(name)); };
    if (const std::string mode = option("alpha_mode").get<std::string>(); mode != "auto")
        draft.addPragma("alpha_mode " + mode, output.lineOf("alpha_mode"));
    if (option("unlit").get<bool>())
        draft.addPragma("shading unlit", output.lineOf("unlit"));
    if (option("double_sided").get<bool>())
        draft.addPragma("double_sided", output.lineOf("double_sided"));
    writeStage(draft, output, true);
    writeStage(draft, output, false);
}

void writePreview(ShaderDraft& draft, std::span<const Name> nodes, SocketId shown)
{
    const GraphAnalysis& analysis = draft.analysis();
    StageDraft stage;
    for (const Name id : nodes)
        NodeCode(draft, stage, analysis.node(id)).write();

    const SocketType type = *analysis.outputType(shown);
    const std::string pattern =
        type == SocketType::Image ? "texture($value, s.uv).rgb" : conversionPattern(type, SocketType::Color);
    const std::size_t gap = pattern.find('$');
    GlslTerm* color = stage.writer.add({
        .pieces = {pattern.substr(0, gap), pattern.substr(gap + 1 + wordLength(pattern.substr(gap + 1)))},
        .operands = {stage.outputs.at(shown.node).at(shown.socket)},
    });
    const int line = analysis.node(shown.node).line;
    stage.writer.assign("s.albedo", "=", color, line);
    draft.addPragma("shading unlit", line);
    draft.addPragma("alpha_mode opaque", line);
    draft.addFunction(std::string(surfaceHead), std::move(stage.writer).write(draft.names()), line);
}

/// Adds the nodes that faulty links of these name, since what is wrong with those may be the cause.
std::unordered_set<Name> withBrokenSources(const GraphAnalysis& analysis, std::span<const Name> nodes)
{
    std::unordered_set<Name> all(nodes.begin(), nodes.end());
    for (const GraphFault& fault : analysis.faults()) {
        if (std::ranges::find(nodes, fault.node) == nodes.end()
            || !findSocket(analysis.sockets(fault.node).inputs, fault.key))
            continue;
        const Value* given = analysis.node(fault.node).find(fault.key);
        if (const std::string* link = given ? given->getIf<std::string>() : nullptr)
            all.insert(analysis.graph().parseLink(*link).node);
    }
    return all;
}

/// Has `write` generate what `last` depends on, unless that has an error.
GeneratedSurface generateUpTo(const GraphAnalysis& analysis, Name last, std::vector<GraphFault> faults,
                              const std::function<void(ShaderDraft&, std::span<const Name>)>& write)
{
    const std::vector<Name> nodes = analysis.upstream({&last, 1});
    const std::unordered_set<Name> used = withBrokenSources(analysis, nodes);
    faults.insert(faults.begin(), analysis.faults().begin(), analysis.faults().end());
    for (GraphFault& fault : faults) {
        if (!used.contains(fault.node))
            fault.diagnostic.severity = Severity::Warning;
    }
    if (std::ranges::any_of(faults, isGraphError))
        return {{}, std::move(faults)};

    ShaderDraft draft(analysis, nodes);
    write(draft, nodes);
    faults.insert(faults.end(), draft.faults().begin(), draft.faults().end());
    const bool failed = std::ranges::any_of(faults, isGraphError);
    return {failed ? std::nullopt : std::optional(draft.finish()), std::move(faults)};
}

GeneratedSurface refusal(const GraphAnalysis& analysis, std::string message)
{
    std::vector<GraphFault> faults(analysis.faults().begin(), analysis.faults().end());
    faults.push_back({{}, {}, {Severity::Error, {analysis.graph().file, 1}, std::move(message)}});
    return {{}, std::move(faults)};
}

} // namespace

GeneratedSurface generateSurface(const Graph& graph)
{
    const GraphAnalysis analysis(graph);
    const GraphNode* output = graph.output();
    if (!output)
        return refusal(analysis, R"(the graph needs a node with kind = "output")");
    return generateUpTo(analysis, output->id, findVertexFaults(analysis),
                        [output](ShaderDraft& draft, std::span<const Name>) { writeWholeSurface(draft, *output); });
}

GeneratedSurface generatePreview(const Graph& graph, SocketId output)
{
    const GraphNode* node = graph.find(output.node);
    if (node && node == graph.output())
        return generateSurface(graph);
    const GraphAnalysis analysis(graph);
    if (node && output.socket.empty() && !analysis.sockets(node->id).outputs.empty())
        output.socket = analysis.sockets(node->id).outputs.front().name();
    if (!analysis.outputType(output))
        return refusal(analysis, concat("'", output.node, "' has no such output to show"));
    return generateUpTo(analysis, output.node, {}, [output](ShaderDraft& draft, std::span<const Name> nodes) {
        writePreview(draft, nodes, output);
    });
}

Result<ShaderSource> compileGraph(const ShaderSource& file, Diagnostics& diagnostics)
{
    const Result<Graph> graph = parseGraph(file.text, file.file);
    if (!graph)
        return graph.error();
    GeneratedSurface generated = generateSurface(*graph);
    for (const GraphFault& fault : generated.faults)
        diagnostics.report(fault.diagnostic);
    if (generated.source)
        return std::move(*generated.source);
    const Diagnostic& first = std::ranges::find_if(generated.faults, isGraphError)->diagnostic;
    return Error{first.location, first.message};
}

std::vector<GraphFault> findVertexFaults(const GraphAnalysis& analysis)
{
    std::vector<GraphFault> faults;
    const GraphNode* output = analysis.graph().output();
    for (const Name id : output ? nodesOfStage(analysis, *output, true) : std::vector<Name>()) {
        const GraphNode& node = analysis.node(id);
        if (!node.kind()->perPixel)
            continue;
        std::string message = concat(node.kind()->title, " works on pixels, so it cannot lead to the vertex offset");
        faults.push_back({id, {}, {Severity::Error, {analysis.graph().file, node.line}, std::move(message)}});
    }
    return faults;
}

} // namespace kiln
