#include "gui/editor/widgets/fields/ColorSwatch.h"

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/ColorPicker.h"

#include <QPainter>

namespace kiln {

ColorSwatch::ColorSwatch()
{
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void ColorSwatch::setColor(glm::vec4 linear)
{
    m_color = linear;
    update();
}

void ColorSwatch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintFieldBox(painter, *this, theme::field);

    const QColor shown = displayColor(m_color);
    const QRectF chip(4.5, 4.5, 40, height() - 9);
    painter.setPen(theme::border);
    painter.setBrush(shown);
    painter.drawRoundedRect(chip, 2.5, 2.5);

    const QRectF words = QRectF(rect()).adjusted(chip.right() + 8, 0, -6, 0);
    painter.setPen(theme::text);
    painter.drawText(words, Qt::AlignVCenter, shown.name().toUpper());
    QStringList notes;
    if (const float brightness = brightnessOf(m_color); brightness > 1)
        notes << QStringLiteral("×%1").arg(brightness, 0, 'g', 3);
    if (m_color.a < 1)
        notes << tr("%1%").arg(std::lround(m_color.a * 100));
    painter.setPen(theme::dimText);
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, notes.join(' '));
}

} // namespace kiln
