#pragma once

#include "gui/editor/canvas/CanvasItems.h"
#include "logic/model/BrickGraph.h"

// What a place in the columns means for the order of the text.

namespace kiln {

class Board;
struct BrickCards;

/// The piece below which one that is added at this height goes. Empty below all cards.
std::optional<logic::PieceIndex> pieceAbove(qreal height, const Board& board, const BrickCards& cards);

/// Moves each piece past the cards of its column that its own card was dragged past.
void reorderByPlaces(logic::BrickGraph& graph, const CanvasPlaces& moved, const Board& board, const BrickCards& cards);

} // namespace kiln
