#include "gui/player/draw/Framing.h"

#include "core/project/Project.h"

namespace kiln {

Framing::Framing(const ProjectSettings& settings, QSize windowSize)
    : window(windowSize.expandedTo({1, 1}))
    , view(settings.scaling == Scaling::Extend ? window : QSize(settings.width, settings.height))
    , area({}, window)
{
    if (settings.scaling == Scaling::Letterbox) {
        const QPointF middle = area.center();
        area.setSize(QSizeF(view).scaled(window, Qt::KeepAspectRatio));
        area.moveCenter(middle);
    }
}

QPointF Framing::toView(QPointF inWindow) const
{
    const QPointF within = inWindow - area.topLeft();
    return {within.x() * view.width() / area.width(), within.y() * view.height() / area.height()};
}

QRect scaledPart(const QRectF& part, QSizeF whole, QSize pixels)
{
    const auto scaled = [&](QPointF point) {
        return QPoint(qRound(point.x() * pixels.width() / whole.width()),
                      qRound(point.y() * pixels.height() / whole.height()));
    };
    const QPoint corner = scaled(part.topLeft());
    const QPoint extent = scaled(part.bottomRight()) - corner;
    return {corner, QSize(extent.x(), extent.y()).expandedTo({1, 1})};
}

} // namespace kiln
