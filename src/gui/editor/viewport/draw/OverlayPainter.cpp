#include "gui/editor/viewport/draw/OverlayPainter.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/theme/Tint.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/math/GizmoDrag.h"
#include "gui/editor/viewport/math/ScreenBox.h"

#include <QPixmapCache>
#include <QWidget>

namespace kiln {
namespace {

constexpr QColor shade{0, 0, 0, 60};

QPen roundPen(const QColor& color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF polygonOf(const Path& path)
{
    QPolygonF polygon;
    for (const glm::vec2 point : path)
        polygon << toQt(point);
    return polygon;
}

QColor colorOf(Handle handle)
{
    return handle.kind == Handle::Kind::View ? theme::text : theme::axis(handle.axis);
}

QString iconName(Marker::Kind kind)
{
    switch (kind) {
    case Marker::Kind::Empty: return QStringLiteral("empty");
    case Marker::Kind::Camera: return QStringLiteral("camera");
    case Marker::Kind::Sun: return QStringLiteral("sun");
    case Marker::Kind::PointLight: return QStringLiteral("light");
    case Marker::Kind::SpotLight: return QStringLiteral("spot");
    case Marker::Kind::Probe: return QStringLiteral("reflectionprobe");
    case Marker::Kind::Emitter: return QStringLiteral("particles");
    }
    return {};
}

/// Cached, since a scene may have thousands.
QPixmap markerPicture(const MarkerShape& shape, bool selected, qreal scale)
{
    const QColor color = selected ? theme::selection : theme::text;
    const QString name = shape.isDot ? QStringLiteral("dot") : iconName(shape.marker.kind);
    const QString key = QStringLiteral("marker %1 %2 %3").arg(name, color.name()).arg(scale);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;

    const int side = qRound(shape.radius() * scale) * 2;
    const int inset = qRound((shape.isDot ? 1 : 4) * scale);
    picture = QPixmap(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::window, 0.7));
    painter.drawEllipse(picture.rect());
    const QRect inside = picture.rect().adjusted(inset, inset, -inset, -inset);
    painter.setBrush(color);
    if (shape.isDot)
        painter.drawEllipse(inside);
    else
        theme::icon(name, color).paint(&painter, inside);
    painter.end();
    picture.setDevicePixelRatio(scale);
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

OverlayPainter::OverlayPainter(QWidget& widget) : m_painter(&widget), m_area(widget.rect())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void OverlayPainter::drawMarker(const MarkerShape& shape, bool selected)
{
    const QPixmap picture = markerPicture(shape, selected, m_painter.device()->devicePixelRatioF());
    m_painter.drawPixmap(toQt(shape.pixel - shape.radius()), picture);
}

void OverlayPainter::drawWire(std::span<const glm::vec3> points, const Projection& projection, const QColor& color)
{
    Path run;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const auto line = projection.project(points[i - 1], points[i]);
        if (!line)
            continue;
        if (run.empty() || run.back() != line->first)
            drawLine(std::exchange(run, {line->first}), color, 1.3);
        run.push_back(line->second);
    }
    drawLine(run, color, 1.3);
}

void OverlayPainter::drawDiamond(glm::vec2 pixel, const QColor& color)
{
    m_painter.setPen(roundPen(theme::window, 1.2));
    m_painter.setBrush(color);
    m_painter.drawPolygon(polygonOf({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}).translated(toQt(pixel)));
}

void OverlayPainter::drawGizmo(const Gizmo& gizmo, const Projection& projection, std::optional<Handle> hovered)
{
    for (const HandleShape& shape : gizmo.shapes(projection))
        drawHandle(shape, shape.handle == hovered);
}

void OverlayPainter::drawGizmoDrag(const GizmoDrag& drag, glm::vec2 pointer)
{
    const Handle handle = drag.handle();
    const Gizmo& gizmo = drag.gizmo();
    const Projection& projection = drag.projection();

    for (int axis = 0; axis < 3; ++axis) {
        const bool followed = (handle.kind == Handle::Kind::Axis) == (axis == handle.axis);
        if (handle.kind == Handle::Kind::View || !followed)
            continue;
        const glm::vec3 reach = gizmo.axes[axis] * projection.metresPerPixel(gizmo.origin) * 20000.0f;
        drawWire(std::array{gizmo.origin - reach, gizmo.origin + reach}, projection,
                 theme::withAlpha(theme::axis(axis), 0.8));
    }

    m_painter.setPen(roundPen(colorOf(handle), 1.0));
    m_painter.setBrush(theme::withAlpha(colorOf(handle), 0.3));
    m_painter.drawPolygon(polygonOf(drag.sweep()));

    if (const std::optional<HandleShape> shape = drag.shape())
        drawHandle(*shape, true);
    drawNote(toQt(drag.readout()), pointer);
}

void OverlayPainter::drawCompass(const Compass& compass, std::optional<glm::vec2> pointer)
{
    const bool hovered = pointer && compass.contains(*pointer);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(hovered ? theme::withAlpha(theme::hover, 0.75) : theme::withAlpha(theme::window, 0.35));
    m_painter.drawEllipse(toQt(compass.center()), Compass::radius, Compass::radius);

    m_painter.save();
    QFont font = m_painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    m_painter.setFont(font);
    for (const Compass::Knob& knob : compass.knobs()) {
        const QColor color = theme::blended(theme::axis(knob.axis()), theme::panel, 0.18f * (1.0f - knob.nearness));
        const bool lit = hovered && compass.knobAt(*pointer) == knob.side;
        if (knob.isPositive()) {
            m_painter.setPen(roundPen(color, 2.0));
            m_painter.drawLine(toQt(compass.center()), toQt(knob.pixel));
        }
        const float radius = Compass::knobRadius - (knob.isPositive() || lit ? 0.75f : 2.5f);
        m_painter.setPen(roundPen(lit ? Qt::white : color, 1.5));
        m_painter.setBrush(knob.isPositive() ? color : theme::blended(color, theme::panel, 0.7f));
        m_painter.drawEllipse(toQt(knob.pixel), radius, radius);
        if (knob.isPositive() || lit) {
            const QString name = (knob.isPositive() ? "" : "-") + QString(QChar('X' + knob.axis()));
            m_painter.setPen(knob.isPositive() ? theme::window : theme::text);
            m_painter.drawText(QRectF(toQt(knob.pixel - 12.0f), QSizeF(24, 24)), Qt::AlignCenter, name);
        }
    }
    m_painter.restore();
}

void OverlayPainter::drawSelectionBox(const ScreenBox& box)
{
    m_painter.setPen(QPen(theme::accent, 1.0));
    m_painter.setBrush(theme::withAlpha(theme::accent, 0.15));
    m_painter.drawRect(QRectF(toQt(glm::floor(box.min) + 0.5f), toQt(glm::floor(box.max) + 0.5f)));
}

void OverlayPainter::drawCaption(const QString& text)
{
    drawLabel(text, {10, 10}, theme::dimText);
}

void OverlayPainter::drawHint(const QString& text)
{
    drawLabel(text, m_area.bottomLeft(), theme::dimText);
}

void OverlayPainter::drawNote(const QString& text, glm::vec2 pointer)
{
    drawLabel(text, toQt(glm::floor(pointer) + 20.0f), theme::text);
}

void OverlayPainter::drawHandle(const HandleShape& shape, bool lit)
{
    const QColor color = theme::blended(colorOf(shape.handle), Qt::white, lit ? 0.4f : 0.0f);
    const bool isAxis = shape.handle.kind == Handle::Kind::Axis;
    drawLine(shape.line, color, (isAxis ? 3.0 : 2.0) + (lit ? 1.0 : 0.0));

    const QPolygonF area = polygonOf(shape.area);
    m_painter.setPen(roundPen(shade, 3.2));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPolygon(area);
    const qreal fill = shape.handle.kind == Handle::Kind::Plane ? 0.45 : 0.1;
    m_painter.setPen(roundPen(color, 1.5));
    m_painter.setBrush(isAxis ? color : theme::withAlpha(color, fill + (lit ? 0.35 : 0.0)));
    m_painter.drawPolygon(area);
}

void OverlayPainter::drawLine(const Path& line, const QColor& color, qreal width)
{
    const QPolygonF points = polygonOf(line);
    m_painter.setPen(roundPen(shade, width * 1.5));
    m_painter.drawPolyline(points);
    m_painter.setPen(roundPen(color, width));
    m_painter.drawPolyline(points);
}

void OverlayPainter::drawTag(const QString& text, glm::vec2 pixel, const QColor& color)
{
    const QSizeF size = m_painter.fontMetrics().size(Qt::TextSingleLine, text);
    if (m_area.contains(toQt(pixel)))
        drawLabel(text, toQt(glm::floor(pixel)) - QPointF(size.width() / 2 + 8, size.height() + 24), color);
}

void OverlayPainter::drawLabel(const QString& text, QPointF corner, const QColor& color)
{
    const QSizeF size = m_painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(16, 8);
    const QPointF limit = m_area.bottomRight() - QPointF(size.width() + 4, size.height() + 4);
    const QRectF box(toQt(glm::max(glm::min(toGlm(corner), toGlm(limit)), 4.0f)), size);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::withAlpha(theme::window, 0.85));
    m_painter.drawRoundedRect(box, 5, 5);
    m_painter.setPen(color);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace kiln
