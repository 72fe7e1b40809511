#pragma once

#include "core/glsl/ShaderSource.h"
#include "core/graph/GraphAnalysis.h"

namespace kiln {

struct GeneratedSurface {
    /// Empty if a fault is an error. Its #include lines are not expanded yet. Its runs lead to the lines of the
    /// graph's file, so Graph::nodeAt() gives the node of a driver's error. The text depends neither on where nodes
    /// stand nor on their order in the file.
    std::optional<ShaderSource> source;
    /// The faults of a node that plays no part are only warnings.
    std::vector<GraphFault> faults;
};

/// Writes the surface shader that a graph stands for.
GeneratedSurface generateSurface(const Graph& graph);

/// An unlit surface shader whose colour is one output of a node, or its first if the socket is empty.
/// For the output node, this is generateSurface().
GeneratedSurface generatePreview(const Graph& graph, SocketId output);

/// Parses the text of a .graph file and generates its shader. Reports each fault of its nodes, and returns the first
/// error.
Result<ShaderSource> compileGraph(const ShaderSource& file, Diagnostics& diagnostics);

/// One for each per-pixel node that leads to the vertex offset.
std::vector<GraphFault> findVertexFaults(const GraphAnalysis& analysis);

} // namespace kiln
