#include "gui/editor/widgets/ElidedLabel.h"

#include <QPainter>
#include <QVariant>

namespace kiln {

ElidedLabel::ElidedLabel(const QString& text, const char* role)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setProperty("role", role);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    const QRect area = contentsRect();
    QPainter(this).drawText(area, alignment(), fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

} // namespace kiln
