#include "core/graph/GraphEdits.h"

#include "core/base/Text.h"
#include "core/formats/GraphFile.h"
#include "core/graph/CustomCode.h"
#include "core/graph/GraphAnalysis.h"
#include "core/graph/code/SurfaceGenerator.h"

#include <algorithm>

namespace kiln {
namespace {

Error noSuchNode(Name id)
{
    return {{}, concat("there is no node with the id '", id, "'")};
}

Name freeNodeId(Name wanted, const std::function<bool(Name)>& isTaken)
{
    const std::string& text = wanted.text();
    const std::size_t last = text.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && text[last] == '_' ? text.substr(0, last) : text;
    Name id = wanted;
    for (int number = 2; isTaken(id); ++number)
        id = concat(stem, '_', number);
    return id;
}

/// Gives each link the source that `change` returns for it, or removes it if that is none.
void changeLinks(Graph& graph, const std::function<std::optional<SocketId>(SocketId)>& change)
{
    for (GraphNode& node : graph.nodes) {
        for (const NodeSocket& input : socketsOf(node).inputs) {
            const Value* given = node.find(input.name());
            if (!given || given->type() != Value::Type::String)
                continue;
            std::optional<Value> text;
            if (const std::optional<SocketId> from = change(graph.parseLink(given->get<std::string>())))
                text = concat(from->node, from->socket.empty() ? "" : ".", from->socket);
            node.record.exchange(FieldKey::bare(input.name()), std::move(text));
        }
    }
}

void dropLostSockets(Graph& graph, GraphNode& node)
{
    const NodeSockets sockets = socketsOf(node);
    const Record before = node.record;
    for (const auto& [key, value, line] : before.entries()) {
        const bool isLink = value.type() == Value::Type::String && findSocket(sockets.inputs, key.field);
        if (!isLink && !checkNodeValue(node, sockets, key.field, value))
            node.record.exchange(key, {});
    }
    changeLinks(graph, [&](SocketId from) {
        const bool isLost = from.node == node.id && !from.socket.empty() && !findSocket(sockets.outputs, from.socket);
        return isLost ? std::nullopt : std::optional(from);
    });
}

void writeLink(Graph& graph, SocketId from, SocketId to)
{
    const bool isOnlyOutput = socketsOf(*graph.find(from.node)).outputs.size() == 1;
    graph.find(to.node)->record.exchange(FieldKey::bare(to.socket),
                                         isOnlyOutput ? from.node.text() : concat(from.node, '.', from.socket));
}

} // namespace

Result<Name> addNode(Graph& graph, Name kind, glm::vec2 at)
{
    const NodeKind* known = findNodeKind(kind);
    if (!known)
        return Error{{}, concat("there is no kind of node called '", kind, "'")};
    if (known->isOutput() && graph.output())
        return Error{{}, "the graph already has an output"};
    const Name id = freeNodeId(kind, [&graph](Name each) { return graph.find(each) != nullptr; });
    graph.nodes.push_back({id, {{FieldKey::bare("kind"), kind.text()}}});
    moveNode(graph, id, at);
    for (const FieldInfo& option : known->options) {
        if (option.alwaysWritten)
            graph.nodes.back().record.add({FieldKey::bare(option.name), option.defaultValue});
    }
    return id;
}

void removeNodes(Graph& graph, std::span<const Name> ids)
{
    const auto isRemoved = [ids](Name id) { return std::ranges::find(ids, id) != ids.end(); };
    changeLinks(graph, [&](SocketId from) { return isRemoved(from.node) ? std::nullopt : std::optional(from); });
    std::erase_if(graph.nodes, [&](const GraphNode& node) { return isRemoved(node.id); });
}

void moveNode(Graph& graph, Name id, glm::vec2 at)
{
    std::ignore = setNodeValue(graph, id, "at", glm::round(at) + 0.0f); // Adding turns -0 into 0.
}

Result<> setNodeValue(Graph& graph, Name id, Name key, const std::optional<Value>& value)
{
    GraphNode* node = graph.find(id);
    if (!node)
        return noSuchNode(id);
    if (key.text() == "kind")
        return Error{{}, "a node's kind cannot be changed"};
    std::optional<Value> checked;
    if (value) {
        Result<Value> coerced = checkNodeValue(*node, socketsOf(*node), key, *value);
        if (!coerced)
            return coerced.error();
        checked = std::move(*coerced);
    }
    node->record.exchange(FieldKey::bare(key), std::move(checked));
    if (key.text() == "code" && node->kind() && node->kind()->isCustom() && !CustomCode::of(*node).fault())
        dropLostSockets(graph, *node);
    return {};
}

Result<> checkLink(const Graph& graph, SocketId from, SocketId to)
{
    if (!graph.find(from.node) || !graph.find(to.node))
        return noSuchNode(graph.find(from.node) ? to.node : from.node);
    const GraphAnalysis before(graph);
    const std::optional<SocketType> type = before.outputType(from);
    const NodeSocket* input = findSocket(before.sockets(to.node).inputs, to.socket);
    if (!type)
        return Error{{}, concat("'", from.node, "' has no output '", from.socket, "'")};
    if (!input)
        return Error{{}, concat("'", to.node, "' has no input '", to.socket, "'")};
    if (!canConvert(*type, input->type))
        return Error{{}, concat(to.socket, " needs ", describe(input->type), ", not ", describe(*type))};
    if (std::ranges::count(before.upstream({&from.node, 1}), to.node) > 0)
        return Error{{}, "that would make a loop"};

    Graph linked = graph;
    writeLink(linked, from, to);
    const std::vector<GraphFault> faults = findVertexFaults(GraphAnalysis(linked));
    if (faults.size() > findVertexFaults(before).size())
        return Error{{}, faults.back().diagnostic.message};
    return {};
}

Result<> addLink(Graph& graph, SocketId from, SocketId to)
{
    Result<> allowed = checkLink(graph, from, to);
    if (allowed)
        writeLink(graph, from, to);
    return allowed;
}

void removeLink(Graph& graph, SocketId to)
{
    GraphNode* node = graph.find(to.node);
    const Value* given = node ? node->find(to.socket) : nullptr;
    if (given && given->type() == Value::Type::String && findSocket(socketsOf(*node).inputs, to.socket))
        node->record.exchange(FieldKey::bare(to.socket), {});
}

std::string copyNodes(const Graph& graph, std::span<const Name> ids)
{
    Graph part{.nodes = graph.nodes};
    std::vector<Name> others;
    for (const GraphNode& node : graph.nodes) {
        if (std::ranges::find(ids, node.id) == ids.end())
            others.push_back(node.id);
    }
    removeNodes(part, others);
    return canonicalText(part);
}

Result<std::vector<Name>> pasteNodes(Graph& graph, std::string_view text, glm::vec2 at)
{
    Result<Graph> part = parseGraph(text, {});
    if (part && graph.output())
        std::erase_if(part->nodes, [](const GraphNode& node) { return node.kindName() == NodeKind::outputName; });
    if (!part || part->nodes.empty())
        return Error{{}, "there are no nodes to paste"};

    std::vector<Name> ids;
    std::optional<glm::vec2> corner;
    for (const GraphNode& node : part->nodes) {
        ids.push_back(freeNodeId(node.id, [&](Name id) {
            return graph.find(id) || std::ranges::count(ids, id) > 0 || (id != node.id && part->find(id));
        }));
        if (const std::optional<glm::vec2> own = node.at())
            corner = glm::min(corner.value_or(*own), *own);
    }
    changeLinks(*part, [&](SocketId from) -> std::optional<SocketId> {
        const GraphNode* source = part->find(from.node);
        return source ? std::optional(SocketId{ids[source - part->nodes.data()], from.socket}) : std::nullopt;
    });
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const std::optional<glm::vec2> own = part->nodes[index].at();
        graph.nodes.push_back({ids[index], std::move(part->nodes[index].record)});
        moveNode(graph, ids[index], own ? at + *own - *corner : at);
    }
    return ids;
}

} // namespace kiln
