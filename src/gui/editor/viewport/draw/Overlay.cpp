#include "gui/editor/viewport/draw/Overlay.h"

#include "gui/editor/viewport/draw/OverlayPainter.h"

namespace kiln {

Overlay::Overlay(Paint paint, QWidget* parent) : QWidget(parent), m_paint(std::move(paint))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_NoSystemBackground);
}

void Overlay::paintEvent(QPaintEvent* /*event*/)
{
    OverlayPainter painter(*this);
    m_paint(painter);
}

} // namespace kiln
