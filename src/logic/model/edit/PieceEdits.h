#pragma once

#include "logic/model/BrickGraph.h"

namespace kiln::logic {

/// A brick goes below `anchor`, into its state and group, or else last and outside any state. A property goes below
/// the other properties, and a state last. The piece must have no wires.
PieceIndex addPiece(BrickGraph& graph, Piece piece, std::optional<PieceIndex> anchor = {});

/// What was wired to them stays, unwired. A state takes its rules with it.
void removePieces(BrickGraph& graph, PieceSet pieces);

/// Puts a piece just above or below `anchor` in the text, and into its state and group. A sensor or an actuator that
/// leaves its rule's line for that gets a name. A state moves only among states, with its rules.
void reorderPiece(BrickGraph& graph, PieceIndex moved, PieceIndex anchor, bool below);

/// Moves the statements that hold these bricks to the end of a state or, given none, of the text.
void moveToState(BrickGraph& graph, const PieceSet& pieces, std::optional<PieceIndex> state);

/// Puts the statements that hold these bricks, and the named bricks that only they use, into a group or, given no
/// name, into none. No statement moves.
void setGroup(BrickGraph& graph, const PieceSet& pieces, const std::string& group, bool folded);
PieceSet membersOf(const BrickGraph& graph, const std::string& group);

} // namespace kiln::logic
