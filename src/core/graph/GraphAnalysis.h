#pragma once

#include "core/base/Diagnostics.h"
#include "core/graph/Graph.h"

#include <unordered_map>

namespace kiln {

struct GraphFault {
    Name node; ///< Empty for the file as a whole.
    Name key;  ///< The input or option at fault, if any.
    Diagnostic diagnostic;
};

/// What a graph means: its links and types, and what is wrong with it. The graph must outlive this, unchanged.
class GraphAnalysis {
public:
    struct Link {
        SocketId from; ///< An output.
        SocketId to;   ///< An input.

        bool operator==(const Link&) const = default;
    };

    explicit GraphAnalysis(const Graph& graph);

    const Graph& graph() const { return *m_graph; }
    /// These take only the ids of the graph's nodes.
    const GraphNode& node(Name id) const { return *m_facts.at(id).node; }
    const NodeSockets& sockets(Name node) const { return m_facts.at(node).sockets; }
    /// A socket's type, with Any worked out.
    SocketType resolve(Name node, SocketType type) const;
    /// Empty if there is no such output.
    std::optional<SocketType> outputType(SocketId output) const;

    /// Those that are sound. Each of the others is a fault, so these form no loop.
    std::vector<Link> links() const;
    std::optional<SocketId> sourceOf(SocketId input) const;
    /// The nodes and all that they depend on, each after its own inputs. The order of the file plays no part.
    std::vector<Name> upstream(std::span<const Name> nodes) const;

    /// Of every node, whether or not it leads to the output.
    std::span<const GraphFault> faults() const { return m_faults; }

private:
    struct Facts {
        const GraphNode* node = nullptr;
        NodeSockets sockets;
        std::vector<Link> links; ///< Into it, in the order of its inputs.
        SocketType anyType = SocketType::Float;
    };

    void checkKind(const GraphNode& node);
    void checkKeys(const Facts& facts);
    void readLink(Facts& facts, const NodeSocket& input, const std::string& text);
    void breakLoops(std::span<const Name> order);
    void settleType(Facts& facts) const;
    void report(const GraphNode& node, Name key, std::string message, Severity severity = Severity::Error);

    const Graph* m_graph;
    std::unordered_map<Name, Facts> m_facts;
    std::vector<GraphFault> m_faults;
};

} // namespace kiln
