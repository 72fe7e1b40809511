#pragma once

#include "gui/editor/canvas/CanvasItems.h"
#include "logic/model/BrickGraph.h"

// What the add list offers, and the piece that each entry stands for.

namespace kiln {

QColor colorOf(logic::PieceKind kind);

/// From the registry as it is now, since a project's plugins come and go.
std::vector<CanvasChoice> choicesOf(logic::PieceKind kind);

/// `choice` is the kind of one of those entries. A property or a state gets a name that is free in `graph`.
logic::Piece pieceFor(const QString& choice, const logic::BrickGraph& graph);

} // namespace kiln
