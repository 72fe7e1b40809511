#pragma once

#include "gui/editor/viewport/math/Compass.h"
#include "gui/editor/viewport/math/Gizmo.h"
#include "gui/editor/viewport/math/Marker.h"

#include <QPainter>

namespace kiln {

class GizmoDrag;
struct ScreenBox;

/// How everything that lies over the scene looks. Each shape has a dark edge, so that it shows on any background.
class OverlayPainter {
public:
    explicit OverlayPainter(QWidget& widget);

    void drawMarker(const MarkerShape& shape, bool selected);
    /// A line through points in the world.
    void drawWire(std::span<const glm::vec3> points, const Projection& projection, const QColor& color);
    void drawDiamond(glm::vec2 pixel, const QColor& color);
    void drawGizmo(const Gizmo& gizmo, const Projection& projection, std::optional<Handle> hovered);
    void drawGizmoDrag(const GizmoDrag& drag, glm::vec2 pointer);
    /// `pointer` is empty unless it may highlight a knob.
    void drawCompass(const Compass& compass, std::optional<glm::vec2> pointer);
    void drawSelectionBox(const ScreenBox& box);

    /// In the top left corner.
    void drawCaption(const QString& text);
    /// In the bottom left corner.
    void drawHint(const QString& text);
    /// Beside the pointer, and inside the view.
    void drawNote(const QString& text, glm::vec2 pointer);
    /// Just above a point, unless that is outside the view.
    void drawTag(const QString& text, glm::vec2 pixel, const QColor& color);

private:
    void drawHandle(const HandleShape& shape, bool lit);
    void drawLine(const Path& line, const QColor& color, qreal width);
    void drawLabel(const QString& text, QPointF corner, const QColor& color);

    QPainter m_painter;
    QRectF m_area;
};

} // namespace kiln
