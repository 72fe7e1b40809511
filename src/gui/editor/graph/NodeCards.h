#pragma once

#include "core/graph/GraphAnalysis.h"
#include "gui/editor/canvas/CanvasItems.h"

// How material nodes look on the canvas.

namespace kiln {

/// Without its fault. Its picture is as it is until the user folds or unfolds it.
CanvasNode describeNode(const GraphAnalysis& analysis, const GraphNode& node);
CanvasChoice describeKind(const NodeKind& kind);

/// The socket of a new node of this kind that best takes the other end of a wire, if any does.
std::optional<Name> socketForLooseWire(const NodeKind& kind, PortSide side, SocketType type);

} // namespace kiln
