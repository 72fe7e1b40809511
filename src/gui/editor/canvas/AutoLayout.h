#pragma once

#include "gui/editor/canvas/CanvasItems.h"

namespace kiln {

class Card;

/// From the left edge of one column to that of the next.
inline constexpr qreal canvasColumnStep = 240;

/// Puts each card to the left of all that it feeds, and as near to level with them as there is room for.
/// Wires to other cards than these are ignored, and so is one that closes a loop.
CanvasPlaces arrangeByWires(const std::vector<const Card*>& cards, const std::vector<CanvasWire>& wires);

/// Stacks the cards of each CanvasNode::column in the order given, band by band.
CanvasPlaces arrangeInColumns(const std::vector<const Card*>& cards);

} // namespace kiln
