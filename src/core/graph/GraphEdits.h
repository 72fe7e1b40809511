#pragma once

#include "core/graph/Graph.h"

// An editor changes a copy of the Graph, and applies its canonicalText() with SetFileText.
// Whatever fails leaves the graph as it was. Errors have no location, and are worded for the user.

namespace kiln {

/// Returns the new node's id: the kind's name, with a number if that is taken.
Result<Name> addNode(Graph& graph, Name kind, glm::vec2 at);
/// Also removes the links from them. Unknown ids are ignored.
void removeNodes(Graph& graph, std::span<const Name> ids);
/// To the nearest whole unit.
void moveNode(Graph& graph, Name id, glm::vec2 at);

/// Sets an option, an input's own value or the `label`; given nothing, resets it.
/// New `code` that can be called drops the values and links of the sockets that it no longer has.
Result<> setNodeValue(Graph& graph, Name id, Name key, const std::optional<Value>& value);

/// Refuses a loop, types that do not convert, and a per-pixel node ahead of the vertex offset.
Result<> checkLink(const Graph& graph, SocketId from, SocketId to);
/// Takes the place of the input's link or value.
Result<> addLink(Graph& graph, SocketId from, SocketId to);
void removeLink(Graph& graph, SocketId to);

/// The text of a graph with these nodes and the links between them.
std::string copyNodes(const Graph& graph, std::span<const Name> ids);
/// Adds the nodes of a graph's text with their top left corner at `at`, and returns their ids, which are new where
/// they must be. A second output is left out.
Result<std::vector<Name>> pasteNodes(Graph& graph, std::string_view text, glm::vec2 at);

} // namespace kiln
