#pragma once

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace kiln {

/// Which part of the board a canvas shows.
struct CanvasView {
    static constexpr qreal leastZoom = 0.1;
    static constexpr qreal mostZoom = 2.5;

    QPointF origin; ///< The pixel at which the board's origin is.
    qreal zoom = 1;

    /// Below this zoom text is too small to read, so it is neither painted nor edited.
    bool showsDetail() const { return zoom >= 0.35; }

    QPointF toBoard(QPointF pixel) const { return (pixel - origin) / zoom; }
    QRectF toBoard(const QRectF& pixels) const { return {toBoard(pixels.topLeft()), pixels.size() / zoom}; }
    QPointF toPixels(QPointF point) const { return point * zoom + origin; }
    QRectF toPixels(const QRectF& area) const { return {toPixels(area.topLeft()), area.size() * zoom}; }
    QTransform transform() const { return {zoom, 0, 0, zoom, origin.x(), origin.y()}; }

    /// What is under `pixel` stays there.
    CanvasView zoomed(qreal factor, QPointF pixel) const
    {
        const qreal next = std::clamp(zoom * factor, leastZoom, mostZoom);
        return {pixel - toBoard(pixel) * next, next};
    }

    /// Shows all of an area, but never enlarged.
    static CanvasView framing(const QRectF& area, QSizeF pixels)
    {
        constexpr qreal margin = 20;
        const qreal fit = std::min((pixels.width() - 2 * margin) / std::max(area.width(), 1.0),
                                   (pixels.height() - 2 * margin) / std::max(area.height(), 1.0));
        const qreal zoom = std::clamp(fit, leastZoom, 1.0);
        return {(QPointF(pixels.width(), pixels.height()) / 2 - area.center() * zoom).toPoint(), zoom};
    }

    /// Shows the top of an area, as wide as it is if that can still be read.
    static CanvasView framingTop(const QRectF& area, QSizeF pixels)
    {
        constexpr qreal margin = 20;
        const qreal zoom = std::clamp((pixels.width() - 2 * margin) / std::max(area.width(), 1.0), 0.7, 1.0);
        const qreal left = std::max(margin, (pixels.width() - area.width() * zoom) / 2);
        return {(QPointF(left, margin / 4) - area.topLeft() * zoom).toPoint(), zoom};
    }
};

} // namespace kiln
