#pragma once

#include "gui/editor/canvas/Board.h"
#include "gui/editor/canvas/CanvasView.h"

class QPainter;

namespace kiln {

class CanvasDrag;

/// Paints a board for one paint event. Each card keeps its face as a pixmap of the screen's own resolution, so moving
/// and panning only copy pixels, and text is still sharp at every zoom.
class BoardPainter {
public:
    /// `pixels` is the part of the widget to paint. `drag` may be null.
    BoardPainter(QPainter& painter, const CanvasView& view, const QRect& pixels, CanvasDrag* drag);

    void paint(const Board& board, const CanvasModel& model);

    /// In the board's units, to which the painter must be set.
    static void paintWire(QPainter& painter, const QPainterPath& path, const QColor& from, const QColor& to);

private:
    void paintGrid(const QRect& pixels);
    void paintTitles(const Board& board);
    void paintLink(const Board& board, const Board::Link& link);
    void paintFace(const Card& card);
    void paintOutline(const Card& card, bool selected);
    void paintSockets(const Card& card);

    QPainter* m_painter;
    CanvasView m_view;
    QRectF m_area; ///< On the board.
    CanvasDrag* m_drag;
};

} // namespace kiln
