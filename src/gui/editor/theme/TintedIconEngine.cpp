#include "gui/editor/theme/TintedIconEngine.h"

#include "gui/editor/theme/Theme.h"

#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kiln {

QPixmap TintedIconEngine::pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state)
{
    const int side = std::min(size.width(), size.height());
    if (side <= 0)
        return {};
    const bool accented = state == QIcon::On && m_color == theme::text;
    const QColor tint = mode == QIcon::Disabled ? theme::disabledText : accented ? theme::accent : m_color;
    const QString key = m_file + tint.name(QColor::HexArgb) + QString::number(side);

    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;

    picture = QPixmap(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(m_file).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), tint);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void TintedIconEngine::paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state)
{
    const qreal scale = painter->device()->devicePixelRatioF();
    QPixmap picture = pixmap(rect.size() * scale, mode, state);
    picture.setDevicePixelRatio(scale);
    const int side = std::min(rect.width(), rect.height());
    painter->drawPixmap(rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2, picture);
}

} // namespace kiln
