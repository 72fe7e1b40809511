#pragma once

#include "core/base/Result.h"
#include "logic/model/BrickGraph.h"

namespace kiln::logic {

/// `stem`, with a number after it if a piece of that kind could not have it.
std::string freeName(const BrickGraph& graph, PieceKind kind, const std::string& stem);

/// Changes what refers to the piece within this text too. On failure nothing has changed.
Result<> renamePiece(BrickGraph& graph, PieceIndex index, const std::string& name);

/// Gives a sensor or an actuator that has no name one, and so a statement of its own.
void ensureName(BrickGraph& graph, PieceIndex end);

/// The names in the expressions of these pieces, and the properties that their bricks name in quotes.
std::set<std::string> namesUsedBy(const BrickGraph& graph, const std::vector<PieceIndex>& pieces);

} // namespace kiln::logic
