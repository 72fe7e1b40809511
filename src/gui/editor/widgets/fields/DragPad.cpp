#include "gui/editor/widgets/fields/DragPad.h"

#include <QMouseEvent>
#include <QPainter>

namespace kiln {

DragPad::DragPad(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::ClickFocus);
    setCursor(Qt::CrossCursor);
}

void DragPad::paintHandle(QPainter& painter, QPointF center, const QColor& fill)
{
    constexpr qreal radius = 5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 110));
    painter.drawEllipse(center, radius + 2, radius + 2);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(fill);
    painter.drawEllipse(center, radius, radius);
}

void DragPad::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_dragging = true;
        emit dragStarted();
        dragTo(event->localPos());
    } else if (std::exchange(m_dragging, false)) {
        emit dragCancelled();
    }
}

void DragPad::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragging)
        dragTo(event->localPos());
}

void DragPad::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_dragging, false))
        emit dragFinished();
}

void DragPad::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && std::exchange(m_dragging, false))
        emit dragCancelled();
    else
        event->ignore();
}

void DragPad::focusOutEvent(QFocusEvent* /*event*/)
{
    if (std::exchange(m_dragging, false))
        emit dragFinished();
}

} // namespace kiln
