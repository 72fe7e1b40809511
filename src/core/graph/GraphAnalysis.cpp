#include "core/graph/GraphAnalysis.h"

#include "core/base/Text.h"
#include "core/graph/CustomCode.h"

#include <algorithm>
#include <unordered_set>

namespace kiln {

GraphAnalysis::GraphAnalysis(const Graph& graph) : m_graph(&graph)
{
    std::vector<Name> ids;
    for (const GraphNode& node : graph.nodes) {
        ids.push_back(node.id);
        m_facts[node.id] = {&node, socketsOf(node)};
    }
    for (const Record::Entry& entry : graph.header.entries()) {
        std::string message = concat("'", entry.key.text(), "' is outside [nodes.ID], so it is kept but has no effect");
        m_faults.push_back({{}, {}, {Severity::Warning, {graph.file, entry.line}, std::move(message)}});
    }
    for (const GraphNode& node : graph.nodes) {
        Facts& facts = m_facts.at(node.id);
        checkKind(node);
        checkKeys(facts);
        for (const NodeSocket& input : facts.sockets.inputs) {
            const Value* given = node.find(input.name());
            if (given && given->type() == Value::Type::String)
                readLink(facts, input, given->get<std::string>());
            else if (!given && input.type == SocketType::Image)
                report(node, input.name(), concat(input.name(), " needs a link from the image of a texture node"));
        }
    }
    const std::vector<Name> order = upstream(ids);
    breakLoops(order);
    for (const Name id : order)
        settleType(m_facts.at(id));
}

SocketType GraphAnalysis::resolve(Name node, SocketType type) const
{
    return type == SocketType::Any ? m_facts.at(node).anyType : type;
}

std::optional<SocketType> GraphAnalysis::outputType(SocketId output) const
{
    const auto found = m_facts.find(output.node);
    const NodeSocket* socket =
        found == m_facts.end() ? nullptr : findSocket(found->second.sockets.outputs, output.socket);
    return socket ? std::optional(resolve(output.node, socket->type)) : std::nullopt;
}

std::vector<GraphAnalysis::Link> GraphAnalysis::links() const
{
    std::vector<Link> all;
    for (const GraphNode& node : m_graph->nodes) {
        const std::vector<Link>& own = m_facts.at(node.id).links;
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

std::optional<SocketId> GraphAnalysis::sourceOf(SocketId input) const
{
    const std::vector<Link>& links = m_facts.at(input.node).links;
    const auto found = std::ranges::find(links, input, &Link::to);
    return found == links.end() ? std::nullopt : std::optional(found->from);
}

std::vector<Name> GraphAnalysis::upstream(std::span<const Name> nodes) const
{
    std::vector<Name> order;
    std::unordered_set<Name> seen;
    std::vector<std::pair<Name, std::size_t>> path; // Each with its next link. A chain may be too long to recurse.
    for (const Name start : nodes) {
        if (seen.insert(start).second)
            path.emplace_back(start, 0);
        while (!path.empty()) {
            auto& [id, next] = path.back();
            const std::vector<Link>& links = m_facts.at(id).links;
            if (next == links.size()) {
                order.push_back(id);
                path.pop_back();
            } else if (const Name source = links[next++].from.node; seen.insert(source).second) {
                path.emplace_back(source, 0);
            }
        }
    }
    return order;
}

void GraphAnalysis::checkKind(const GraphNode& node)
{
    const NodeKind* kind = node.kind();
    if (node.kindName().empty()) {
        report(node, "kind", concat("the node '", node.id, R"(' needs a kind, such as kind = "noise")"));
    } else if (!kind) {
        StringList names;
        for (const NodeKind& each : nodeKinds())
            names.push_back(each.name.text());
        report(node, "kind",
               concat("there is no kind of node called '", node.kindName(), "'", didYouMean(node.kindName(), names)));
    } else if (kind->isOutput() && m_graph->output() != &node) {
        report(node, "kind", concat("a graph has one output, and that is '", m_graph->output()->id, "'"));
    } else if (const std::optional<Error> fault = kind->isCustom() ? CustomCode::of(node).fault() : std::nullopt) {
        report(node, "code", fault->message);
        int& line = m_faults.back().diagnostic.location.line;
        line = std::min(line + fault->location.line - 1, node.lastLine);
    }
}

void GraphAnalysis::checkKeys(const Facts& facts)
{
    const GraphNode& node = *facts.node;
    const NodeKind* kind = node.kind();
    if (!kind || (kind->isCustom() && facts.sockets.outputs.empty())) // Its sockets are not known.
        return;
    StringList known = socketNames(facts.sockets.inputs);
    known.insert(known.end(), {"label", "at"});
    for (const FieldInfo& option : kind->options)
        known.push_back(option.name.text());

    for (const auto& [key, value, line] : node.record.entries()) {
        const bool isLink = value.type() == Value::Type::String && findSocket(facts.sockets.inputs, key.field);
        if (isLink || key == FieldKey::bare("kind"))
            continue;
        if (std::ranges::find(known, key.text()) != known.end()) {
            if (const Result<Value> checked = checkNodeValue(node, facts.sockets, key.field, value); !checked)
                report(node, key.field, checked.error().message);
        } else if (const std::string hint = didYouMean(key.text(), known); !hint.empty()) {
            report(node, key.field, concat(kind->title, " has no input or option '", key.text(), "'", hint));
        } else {
            // It may be meant for a later version.
            report(node, key.field, concat(kind->title, " has no '", key.text(), "', so it is kept but has no effect"),
                   Severity::Warning);
        }
    }
}

void GraphAnalysis::readLink(Facts& facts, const NodeSocket& input, const std::string& text)
{
    const GraphNode& node = *facts.node;
    const SocketId from = m_graph->parseLink(text);
    const auto source = m_facts.find(from.node);
    if (source == m_facts.end()) {
        StringList ids;
        for (const GraphNode& each : m_graph->nodes)
            ids.push_back(each.id.text());
        return report(node, input.name(),
                      concat("there is no node with the id '", from.node, "'", didYouMean(from.node.text(), ids)));
    }
    const std::vector<NodeSocket>& outputs = source->second.sockets.outputs;
    if (outputs.empty()) {
        const NodeKind* kind = source->second.node->kind();
        const std::string_view why = !kind              ? ", as its kind is unknown"
                                     : kind->isCustom() ? ", as its code is at fault"
                                                        : "";
        return report(node, input.name(), concat("'", from.node, "' has no outputs", why));
    }
    const NodeSocket* output = from.socket.empty() ? &outputs.front() : findSocket(outputs, from.socket);
    if (!output)
        return report(
            node, input.name(),
            concat("'", from.node, "' has no output '", from.socket, "'; it has ", join(socketNames(outputs), ", ")));
    if (!canConvert(output->type, input.type))
        return report(node, input.name(),
                      concat(input.name(), " needs ", describe(input.type), ", not ", describe(output->type)));
    facts.links.push_back({{from.node, output->name()}, {node.id, input.name()}});
}

void GraphAnalysis::breakLoops(std::span<const Name> order)
{
    std::unordered_set<Name> earlier;
    for (const Name id : order) {
        Facts& facts = m_facts.at(id);
        std::erase_if(facts.links, [&](const Link& link) {
            if (earlier.contains(link.from.node))
                return false;
            report(*facts.node, link.to.socket,
                   concat("this link makes a loop: '", link.from.node, "' depends on '", id, "'"));
            return true;
        });
        earlier.insert(id);
    }
}

void GraphAnalysis::settleType(Facts& facts) const
{
    for (const NodeSocket& input : facts.sockets.inputs) {
        if (input.type != SocketType::Any)
            continue;
        const std::optional<SocketId> source = sourceOf({facts.node->id, input.name()});
        const SocketType given = source ? *outputType(*source) : socketTypeOf(facts.node->valueOf(input.field));
        const int gain = widthOf(given) - widthOf(facts.anyType);
        if (gain > 0 || (gain == 0 && given == SocketType::Color))
            facts.anyType = given;
    }
}

void GraphAnalysis::report(const GraphNode& node, Name key, std::string message, Severity severity)
{
    m_faults.push_back({node.id, key, {severity, {m_graph->file, node.lineOf(key)}, std::move(message)}});
}

} // namespace kiln
