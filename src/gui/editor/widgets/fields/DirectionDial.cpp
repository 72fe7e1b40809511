#include "gui/editor/widgets/fields/DirectionDial.h"

#include "core/components/Transform.h"
#include "gui/editor/theme/Theme.h"

#include <QPainter>

namespace kiln {
namespace {

constexpr int side = 92;
constexpr QPointF middle(side / 2.0, side / 2.0);
constexpr double rimRadius = side / 2.0 - 7;
/// Most lights are above the horizon, so that half of the sky gets most of the room.
constexpr double horizonRadius = rimRadius * 0.78;

double radiusOf(double tilt)
{
    return tilt <= 90 ? tilt / 90 * horizonRadius : std::lerp(horizonRadius, rimRadius, (tilt - 90) / 90);
}

double tiltAt(double radius)
{
    if (radius <= horizonRadius)
        return radius / horizonRadius * 90;
    return std::min(179.0, 90 + (radius - horizonRadius) / (rimRadius - horizonRadius) * 90);
}

} // namespace

DirectionDial::DirectionDial(QWidget* parent) : DragPad(parent)
{
    setFixedSize(side, side);
}

void DirectionDial::setRotation(glm::vec3 degrees)
{
    Transform transform;
    transform.setEuler(degrees);
    m_toLight = transform.rotation * glm::vec3(0, 0, 1);
    update();
}

void DirectionDial::dragTo(QPointF point)
{
    const QPointF offset = point - middle;
    const double tilt = tiltAt(std::hypot(offset.x(), offset.y()));
    const double heading = glm::degrees(std::atan2(offset.x(), offset.y()));
    const glm::vec3 degrees(std::round(tilt), 0, std::round(heading) + 0.0);
    setRotation(degrees);
    emit turned(degrees);
}

void DirectionDial::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawEllipse(middle, rimRadius + 3, rimRadius + 3);
    painter.setPen(theme::border);
    painter.setBrush(theme::raised);
    painter.drawEllipse(middle, horizonRadius, horizonRadius);
    painter.drawLine(middle, middle - QPointF(horizonRadius, 0));
    painter.drawLine(middle, middle + QPointF(0, horizonRadius));
    painter.setPen(theme::axisX.darker(150));
    painter.drawLine(middle, middle + QPointF(horizonRadius, 0));
    painter.setPen(theme::axisY.darker(150));
    painter.drawLine(middle, middle - QPointF(0, horizonRadius));

    const double radius = radiusOf(glm::degrees(std::acos(std::clamp(m_toLight.z, -1.0f, 1.0f))));
    const double bearing = std::atan2(m_toLight.y, m_toLight.x);
    const QPointF handle = middle + QPointF(std::cos(bearing), -std::sin(bearing)) * radius;
    painter.setPen(QPen(theme::warning, 1.5));
    painter.drawLine(middle, handle);
    paintHandle(painter, handle, theme::warning);
}

} // namespace kiln
