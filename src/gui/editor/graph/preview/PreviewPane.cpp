#include "gui/editor/graph/preview/PreviewPane.h"

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace kiln {

PreviewPane::PreviewPane() : m_shapes(new QButtonGroup(this))
{
    auto* buttons = new QHBoxLayout(this);
    buttons->setContentsMargins(8, 8, 8, 8);
    buttons->setSpacing(2);
    buttons->setAlignment(Qt::AlignBottom | Qt::AlignHCenter);
    for (const auto& [shape, icon, title] :
         {std::tuple(Primitive::Sphere, "sphere", tr("Sphere")), std::tuple(Primitive::Cube, "cube", tr("Cube")),
          std::tuple(Primitive::Plane, "plane", tr("Plane"))}) {
        QToolButton* button = makeIconButton(icon, title);
        button->setCheckable(true);
        button->setChecked(shape == Primitive::Sphere);
        m_shapes->addButton(button, static_cast<int>(shape));
        buttons->addWidget(button);
    }
    connect(m_shapes, &QButtonGroup::idClicked, this, &PreviewPane::viewChanged);
}

Primitive PreviewPane::shape() const
{
    return static_cast<Primitive>(m_shapes->checkedId());
}

View PreviewPane::view() const
{
    const float distance = shape() == Primitive::Sphere ? 2.2f : shape() == Primitive::Plane ? 2.9f : 3.5f;
    const glm::vec2 angles = glm::radians(m_orbit);
    const glm::vec3 toEye(std::cos(angles.y) * glm::vec2(std::sin(angles.x), -std::cos(angles.x)), std::sin(angles.y));
    View view = View::lookingAt(toEye * distance, glm::vec3(0));
    view.fov = 30;
    view.farClip = 20;
    return view;
}

QSize PreviewPane::pictureSize() const
{
    return pictureArea().size() * devicePixelRatioF();
}

void PreviewPane::display(const QImage& picture, const QString& fault)
{
    if (fault.isEmpty())
        m_picture = picture;
    m_fault = fault;
    update();
}

void PreviewPane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(m_fault.isEmpty() ? 1 : 0.12);
    painter.drawImage(pictureArea(), m_picture);
    painter.setOpacity(1);
    painter.setPen(theme::error);
    painter.drawText(rect().adjusted(12, 12, -12, -40), Qt::AlignCenter | Qt::TextWordWrap, m_fault);
}

void PreviewPane::showEvent(QShowEvent* /*event*/)
{
    emit viewChanged();
}

void PreviewPane::resizeEvent(QResizeEvent* /*event*/)
{
    emit viewChanged();
}

void PreviewPane::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->pos();
}

void PreviewPane::mouseMoveEvent(QMouseEvent* event)
{
    constexpr float degreesPerPixel = 0.5f;
    const QPoint moved = event->pos() - std::exchange(m_lastPointer, event->pos());
    m_orbit += glm::vec2(-moved.x(), moved.y()) * degreesPerPixel;
    m_orbit.y = std::clamp(m_orbit.y, -89.0f, 89.0f);
    emit viewChanged();
}

QRect PreviewPane::pictureArea() const
{
    constexpr int buttonsHeight = 36;
    const int side = std::clamp(std::min(width(), height() - buttonsHeight) - 12, 16, 512);
    return {(width() - side) / 2, (height() - buttonsHeight - side) / 2, side, side};
}

} // namespace kiln
