#pragma once

#include "gui/editor/canvas/Board.h"
#include "gui/editor/canvas/input/CanvasDrag.h"

namespace kiln {

class NodeCanvas;

/// Draws a wire out of a socket, or picks one up from an input that takes only one.
class WireDrag : public CanvasDrag {
public:
    WireDrag(NodeCanvas& canvas, const Board::Hit& socket, QPointF pixel);

    void move(const QMouseEvent& event) override;
    void finish(const QMouseEvent& event) override;
    void paint(QPainter& painter) override;
    bool dims(const CanvasPort& port) override { return port != m_fixed && !refusalAt(port).isEmpty(); }
    bool hides(const CanvasWire& wire) const override { return m_picked && m_picked->joinsSameAs(wire); }

private:
    const QString& refusalAt(const CanvasPort& port);
    std::optional<CanvasPort> targetFor(const Board::Hit& hit);
    void paintRefusal(QPainter& painter, const QString& refusal) const;

    NodeCanvas* m_canvas;
    CanvasPort m_fixed;
    QColor m_color;
    std::optional<CanvasWire> m_picked;
    std::optional<CanvasPort> m_target; ///< It may refuse.
    QPointF m_start;
    QPointF m_pixel;
    std::map<std::tuple<QString, QString, PortSide>, QString> m_refusals; ///< The model is asked once for each.
};

} // namespace kiln
