#pragma once

#include <QPointF>

class QMouseEvent;
class QPainter;

namespace kiln {

struct CanvasPort;
struct CanvasWire;

/// What a button does from its press to its release. It holds ids and no cards, as the model may change meanwhile.
class CanvasDrag {
public:
    virtual ~CanvasDrag() = default;

    virtual void move(const QMouseEvent& event) = 0;
    virtual void finish(const QMouseEvent& /*event*/) {}
    virtual void cancel() {}

    /// Over the board, in its units.
    virtual void paint(QPainter& /*painter*/) {}
    virtual bool dims(const CanvasPort& /*port*/) { return false; }
    virtual bool hides(const CanvasWire& /*wire*/) const { return false; }

protected:
    /// Whether the pointer has gone too far for a click, now or earlier.
    bool hasLeft(QPointF start, QPointF pixel)
    {
        constexpr qreal clickReach = 4;
        return m_hasLeft = m_hasLeft || (pixel - start).manhattanLength() > clickReach;
    }

private:
    bool m_hasLeft = false;
};

} // namespace kiln
