#pragma once

#include "gui/editor/canvas/input/CanvasDrag.h"

#include <functional>
#include <memory>

namespace kiln {

class NodeCanvas;

// Each starts at a pixel. `onClick` is called instead if the button is released there.

std::unique_ptr<CanvasDrag> startPanning(NodeCanvas& canvas, QPointF pixel, std::function<void()> onClick);
/// Moves the selection. The model hears of it once, at the end. Ctrl snaps to the grid.
std::unique_ptr<CanvasDrag> startMoving(NodeCanvas& canvas, QPointF pixel, std::function<void()> onClick);
/// Adds the cards that a box touches to the selection.
std::unique_ptr<CanvasDrag> startBoxSelecting(NodeCanvas& canvas, QPointF pixel);

} // namespace kiln
