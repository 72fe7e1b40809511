#pragma once

#include <QRectF>

namespace kiln {

/// Where an element is, as its fields say it.
struct Placing {
    int anchor = 0; ///< An index into Anchoring::anchorNames().
    QPoint offset;

    bool operator==(const Placing&) const = default;
};

/// The point of a box that one of the nine anchors stands for.
QPointF anchorPoint(int anchor, const QRectF& box);

/// Anchors `rect` to the ninth of `box` that its middle is in. Within `snap` pixels, it is drawn to the box's middle
/// and to the usual margin from its edges.
Placing placingOf(const QRectF& rect, const QRectF& box, qreal snap);

} // namespace kiln
