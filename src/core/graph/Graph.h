#pragma once

#include "core/graph/NodeKind.h"
#include "core/scene/Record.h"

namespace kiln {

/// An input or an output of one node.
struct SocketId {
    Name node;
    Name socket;

    bool operator==(const SocketId&) const = default;
};

/// One `[nodes.ID]` table of a .graph file. An input holds numbers, or else the text of a link: "ID" or "ID.OUTPUT".
struct GraphNode {
    Name id;
    Record record;
    int line = 0; ///< Of its header, when it was read.
    int lastLine = 0;

    /// Whether every node has this key: `kind`, `label` or `at`.
    static bool isCommonKey(Name key);

    std::string kindName() const;
    /// Null if this version of Kiln has no such kind.
    const NodeKind* kind() const { return findNodeKind(kindName()); }
    /// Empty unless the user gave one.
    std::string label() const;
    /// Its label, or else an id that the user chose, or else its kind's title.
    std::string title() const;
    /// Whether it has a label, or an id that says more than its kind does.
    bool isNamed() const;
    /// Its top left corner on the canvas, with y down. A file that was written by hand may give none.
    std::optional<glm::vec2> at() const;

    const Value* find(Name key) const { return record.find(FieldKey::bare(key)); }
    int lineOf(Name key) const;
    /// What it gives for an option or an input's field, if that fits; otherwise the field's default.
    Value valueOf(const FieldInfo& field) const;
};

struct NodeSockets {
    std::vector<NodeSocket> inputs;
    std::vector<NodeSocket> outputs;
};

/// Those of its kind, or of its code. The field of an Any input has the type of the value that the node holds.
NodeSockets socketsOf(const GraphNode& node);

/// Converts a value for an option or for a common key, or numbers for an input. The error has no location.
Result<Value> checkNodeValue(const GraphNode& node, const NodeSockets& sockets, Name key, const Value& value);

/// Material nodes, as their file has them, with all its faults. See also GraphFile.h, GraphEdits.h, GraphAnalysis.h
/// and SurfaceGenerator.h.
struct Graph {
    std::string file;
    Record header;
    std::vector<GraphNode> nodes; ///< In the order of the file.
    StringList footer;

    const GraphNode* find(Name id) const;
    GraphNode* find(Name id);
    /// The first node of the kind `output`, or null.
    const GraphNode* output() const;
    /// The node that a line of the file belongs to, or null.
    const GraphNode* nodeAt(int line) const;

    /// What the text of a link names. The socket is empty for a node's first output. Neither need exist.
    SocketId parseLink(const std::string& text) const;
};

/// By the ending of its name, in any letter case.
bool isGraphFile(std::string_view path);

} // namespace kiln
