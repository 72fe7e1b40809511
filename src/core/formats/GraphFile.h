#pragma once

#include "core/graph/Graph.h"

namespace kiln {

/// Fails if the text is not TOML with a table for each node, or has a newer format. Whatever else is wrong is kept,
/// and GraphAnalysis finds it.
Result<Graph> parseGraph(std::string_view text, const std::string& file);

std::string canonicalText(const Graph& graph);

} // namespace kiln
