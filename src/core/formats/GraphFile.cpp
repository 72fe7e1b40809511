#include "core/formats/GraphFile.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/formats/toml/RecordReader.h"
#include "core/formats/toml/RecordWriter.h"
#include "core/reflect/TomlText.h"

#include <algorithm>

namespace kiln {
namespace {

RecordReader::Rules rulesKeepingAll(std::function<bool(FieldKey)> knows)
{
    return {std::move(knows), [](FieldKey, const Value& value) { return value; }, [](FieldKey, const Location&) {}};
}

Result<> readGraphNode(RecordReader& reader, const toml::table& table, GraphNode& node)
{
    const bool isKnown = findNodeKind(table["kind"].value_or(std::string())) != nullptr;
    const RecordReader::Rules rules = rulesKeepingAll(
        [isKnown](FieldKey key) { return key.group.empty() && (isKnown || GraphNode::isCommonKey(key.field)); });
    reader.comments().anchor(node.line, node.record, {});
    node.lastLine = node.line;
    for (const auto& [key, value] : inFileOrder(table)) {
        if (Result<> done = reader.read(*key, *value, rules, node.record); !done)
            return done;
        node.lastLine = std::max(node.lastLine, static_cast<int>(value->source().end.line));
    }
    return {};
}

Result<> readGraphNodes(RecordReader& reader, const toml::key& key, const toml::node& tables, Graph& graph)
{
    if (!tables.is_table())
        return Error{reader.locate(key), "each node needs a table of its own, written [nodes.ID]"};
    graph.nodes.reserve(tables.as_table()->size()); // Comments are anchored to the records.
    for (const auto& [id, table] : inFileOrder(*tables.as_table())) {
        if (!table->is_table() || id->empty())
            return Error{reader.locate(*id), "a node needs an id and a table, written [nodes.ID]"};
        GraphNode& node = graph.nodes.emplace_back(GraphNode{id->str(), {}, reader.locate(*id).line});
        if (Result<> done = readGraphNode(reader, *table->as_table(), node); !done)
            return done;
    }
    return {};
}

void writeGraphNode(std::string& out, const GraphNode& node)
{
    // Kind, label and place, then options, then inputs, then what is unknown.
    const NodeSockets sockets = socketsOf(node);
    std::vector<FieldInfo> fields{
        {.name = "kind"}, {.name = "label", .type = Value::Type::String, .defaultValue = ""}, {.name = "at"}};
    if (const NodeKind* kind = node.kind())
        fields.insert(fields.end(), kind->options.begin(), kind->options.end());
    for (const NodeSocket& input : sockets.inputs) {
        fields.push_back(input.field);
        // A vector sets the type of an Any input, even if it is full of the default.
        const bool setsType = input.type == SocketType::Any && input.field.type != Value::Type::Float;
        fields.back().alwaysWritten = setsType || !input.fallback.empty();
    }
    const auto fieldOf = [&fields](FieldKey key) {
        return key.group.empty() ? std::ranges::find(fields, key.field, &FieldInfo::name) : fields.end();
    };

    RecordWriter writer(node.record);
    for (const Record::Entry& entry : node.record.entries()) {
        const auto field = fieldOf(entry.key);
        const Result<Value> value = checkNodeValue(node, sockets, entry.key.field, entry.value);
        if (field != fields.end() && value)
            writer.add({entry.key, *value}, &*field, !field->alwaysWritten);
        else
            writer.add(entry, nullptr, false);
    }
    out += '\n';
    writer.writeHeader(out, concat("[nodes.", tomlKey(node.id.text()), ']'));
    writer.writeBody(out, [&](FieldKey key) { return RecordWriter::Rank(fieldOf(key) - fields.begin(), 0); });
}

} // namespace

Result<Graph> parseGraph(std::string_view text, const std::string& file)
{
    Diagnostics unused;
    Result<RecordReader> reader = RecordReader::open(text, file, unused);
    if (!reader)
        return reader.error();
    Graph graph{file};
    for (const auto& [key, value] : inFileOrder(reader->root())) {
        Result<> done;
        if (key->str() == "format")
            reader->comments().anchor(reader->locate(*key).line, graph.header, {});
        else if (key->str() == "nodes")
            done = readGraphNodes(*reader, *key, *value, graph);
        else
            done = reader->read(*key, *value, rulesKeepingAll([](FieldKey) { return false; }), graph.header);
        if (!done)
            return done.error();
    }
    graph.footer = reader->comments().place();
    return graph;
}

std::string canonicalText(const Graph& graph)
{
    std::string out;
    RecordWriter header(graph.header);
    for (const Record::Entry& entry : graph.header.entries())
        header.add(entry, nullptr, false);
    header.writeHeader(out, concat("format = ", fileFormat));
    header.writeBody(out, [](FieldKey) { return RecordWriter::Rank(); });
    for (const GraphNode& node : graph.nodes)
        writeGraphNode(out, node);
    writeFooter(out, graph.footer);
    return out;
}

} // namespace kiln
