#include "gui/editor/interface/ElementHandles.h"

#include "core/interface/Elements.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/interface/Anchors.h"
#include "gui/editor/theme/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace kiln {
namespace {

constexpr int objectAnchor = static_cast<int>(Anchoring::Anchor::Object);
constexpr qreal snapPixels = 6;

} // namespace

ElementHandles::ElementHandles(Workspace& workspace, const InterfacePreview& preview, QWidget* parent)
    : QWidget(parent)
    , m_workspace(&workspace)
    , m_preview(&preview)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&preview, &InterfacePreview::drawn, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::documentReplaced, this, [this] { m_drag.reset(); });
}

bool ElementHandles::isSelected(const Spot& spot) const
{
    return std::ranges::count(m_workspace->selection(), spot.object) > 0;
}

QRectF ElementHandles::cornerOf(const Spot& spot) const
{
    return {m_preview->fromView().map(spot.rect.bottomRight()) - QPointF(4, 4), QSizeF(8, 8)};
}

Value ElementHandles::fieldOf(const Spot& spot, Name field) const
{
    const FieldKey key{spot.component, field};
    const Object object = m_workspace->stage().world().find(spot.object);
    return (object ? object.get(key) : std::nullopt)
        .value_or(ComponentRegistry::instance().find(key).field->defaultValue);
}

int ElementHandles::anchorOf(const Spot& spot) const
{
    const StringList& names = Anchoring::anchorNames();
    return static_cast<int>(std::ranges::find(names, fieldOf(spot, "anchor").get<std::string>()) - names.begin());
}

bool ElementHandles::event(QEvent* event)
{
    // Nothing can undo or delete under a drag.
    // The type comes first, since other events arrive before the members are made.
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ElementHandles::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform fromView = m_preview->fromView();
    for (const Spot& spot : m_preview->spots()) {
        const QRectF rect = fromView.mapRect(spot.rect);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(isSelected(spot) ? QPen(theme::selection, 2) : QPen(QColor(255, 255, 255, 50), 1, Qt::DashLine));
        painter.drawRect(rect);
        if (!isSelected(spot))
            continue;
        painter.fillRect(cornerOf(spot), theme::selection);
        const int own = anchorOf(spot);
        if (spot.box.isNull() || own == objectAnchor)
            continue;
        const QRectF box = fromView.mapRect(spot.box);
        painter.setPen(QPen(theme::selection, 1.5, Qt::DotLine));
        painter.drawLine(anchorPoint(own, box), anchorPoint(own, rect));
        for (int anchor = 0; anchor < objectAnchor; ++anchor) {
            painter.setPen(QPen(anchor == own ? theme::selection : theme::dimText, 1.5));
            painter.setBrush(anchor == own ? theme::selection : theme::window);
            if (anchor == own || (m_drag && m_drag->hasBegun))
                painter.drawEllipse(anchorPoint(anchor, box), 5, 5);
        }
    }
}

std::optional<ElementHandles::Drag> ElementHandles::dragAt(QPoint point) const
{
    for (const bool resizes : {true, false}) {
        for (const Spot& spot : m_preview->spots() | std::views::reverse) {
            const QRectF area = resizes ? cornerOf(spot) : m_preview->fromView().mapRect(spot.rect);
            // A part of a prefab is changed in the prefab.
            if (!area.adjusted(-2, -2, 2, 2).contains(point) || (resizes && !isSelected(spot))
                || !m_workspace->scene().find(spot.object))
                continue;
            const auto offset = fieldOf(spot, "offset").get<glm::vec2>();
            return Drag{spot, point, resizes, QPointF(offset.x, offset.y).toPoint()};
        }
    }
    return std::nullopt;
}

void ElementHandles::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_drag = dragAt(event->pos());
    m_workspace->select(m_drag ? std::vector{m_drag->spot.object} : std::vector<ObjectId>());
}

void ElementHandles::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const std::optional<Drag> possible = dragAt(event->pos());
        return setCursor(!possible                     ? Qt::ArrowCursor
                         : possible->resizes           ? Qt::SizeFDiagCursor
                         : possible->spot.box.isNull() ? Qt::ArrowCursor
                                                       : Qt::SizeAllCursor);
    }
    if (!m_drag->resizes && m_drag->spot.box.isNull())
        return;
    if (!m_drag->hasBegun && (event->pos() - m_drag->start).manhattanLength() < 4)
        return;
    if (!std::exchange(m_drag->hasBegun, true))
        m_workspace->beginGesture();
    dragTo(event->pos(), !event->modifiers().testFlag(Qt::ControlModifier));
}

void ElementHandles::dragTo(QPoint point, bool snaps)
{
    const Spot& spot = m_drag->spot;
    const QTransform toView = m_preview->fromView().inverted();
    const QPointF way = toView.map(QPointF(point)) - toView.map(QPointF(m_drag->start));
    const auto set = [&spot](Name field, const Value& value) {
        return SetField{spot.object, {spot.component, field}, value};
    };
    const auto vector = [](QPoint each) { return glm::vec2(each.x(), each.y()); };

    QRectF rect = spot.rect.translated(way);
    Edits edits;
    if (m_drag->resizes) {
        const QSize size = (spot.rect.size() + QSizeF(way.x(), way.y())).toSize().expandedTo({4, 4});
        rect = {spot.rect.topLeft(), size};
        edits.emplace_back(set("size", glm::vec2(size.width(), size.height())));
    }
    if (const int anchor = anchorOf(spot); anchor == objectAnchor && !m_drag->resizes) {
        edits.emplace_back(set("offset", vector(m_drag->offset + way.toPoint())));
    } else if (anchor != objectAnchor && !spot.box.isNull()) {
        const Placing placing = placingOf(rect, spot.box, snaps && !m_drag->resizes ? snapPixels * toView.m11() : 0);
        edits.emplace_back(set("anchor", Anchoring::anchorNames()[placing.anchor]));
        edits.emplace_back(set("offset", vector(placing.offset)));
    }
    m_workspace->apply((m_drag->resizes ? tr("Resize %1") : tr("Move %1")).arg(toQt(spot.component)), edits);
}

void ElementHandles::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}); drag && drag->hasBegun)
        m_workspace->endGesture();
    update();
}

void ElementHandles::keyPressEvent(QKeyEvent* event)
{
    if (!m_drag)
        event->ignore();
    else if (event->key() == Qt::Key_Escape)
        cancelDrag();
}

void ElementHandles::focusOutEvent(QFocusEvent* /*event*/)
{
    cancelDrag(); // The release may never come.
}

void ElementHandles::cancelDrag()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}); drag && drag->hasBegun)
        m_workspace->cancelGesture();
}

} // namespace kiln
