#include "gui/editor/canvas/NodeCanvas.h"

#include "gui/editor/QtText.h"
#include "gui/editor/canvas/AddList.h"
#include "gui/editor/canvas/AutoLayout.h"
#include "gui/editor/canvas/CanvasCommands.h"
#include "gui/editor/canvas/CanvasModel.h"
#include "gui/editor/canvas/draw/BoardPainter.h"
#include "gui/editor/canvas/input/BoardDrags.h"
#include "gui/editor/canvas/input/FieldControls.h"
#include "gui/editor/canvas/input/WireDrag.h"
#include "gui/editor/theme/Theme.h"

#include <QMenu>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace kiln {
namespace {

constexpr qreal socketReach = 10;
constexpr qreal wireReachPixels = 5;
constexpr qreal zoomPerNotch = 1.15;

bool extendsSelection(const QMouseEvent& event)
{
    return (event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) != 0;
}

} // namespace

NodeCanvas::NodeCanvas(CanvasModel& model, Workspace& workspace)
    : m_model(&model)
    , m_commands(new CanvasCommands(*this))
    , m_controls(new FieldControls(*this, workspace))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 100);
    connect(&model, &CanvasModel::changed, this, &NodeCanvas::followModel);
    connect(&model, &CanvasModel::replaced, this, &NodeCanvas::startAfresh);
    connect(&model, &CanvasModel::pictureChanged, this, [this](const QString& node) {
        if (const Card* card = m_board.find(node))
            repaintArea(card->pictureArea().translated(card->position));
    });
    startAfresh();
}

NodeCanvas::~NodeCanvas()
{
    m_controls->discard();
}

void NodeCanvas::followModel()
{
    const int selected = m_board.selection.size();
    const int columns = m_board.columns().size();
    if (const std::optional<QRectF> dirty = m_board.follow(*m_model)) {
        repaintArea(*dirty);
    } else {
        update();
        emit viewChanged();
    }
    if (m_model->readsDownwards() && m_board.columns().size() > columns) { // The new column needs room.
        const CanvasView wider = openingView();
        setView({QPointF(wider.origin.x(), std::round(m_view.origin.y() * wider.zoom / m_view.zoom)), wider.zoom});
    }
    if (m_board.selection.size() != selected)
        emit selectionChanged();
}

void NodeCanvas::startAfresh()
{
    m_drag.reset();
    m_controls->discard();
    m_board = {};
    m_board.follow(*m_model);
    setView(openingView());
    m_keepsFramed = true;
    emit selectionChanged();
}

CanvasView NodeCanvas::openingView() const
{
    if (!m_model->readsDownwards())
        return CanvasView::framing(m_board.bounds(), size());
    QRectF area = m_board.bounds().adjusted(0, m_board.columns().isEmpty() ? -Card::headerHeight : 0, 0, 0);
    if (const int columns = m_board.columns().size(); columns > 0) // Their titles show even while they are empty.
        area |= QRectF(0, -2 * Card::headerHeight, (columns - 1) * canvasColumnStep + Card::width, 1);
    return CanvasView::framingTop(area, size());
}

void NodeCanvas::setView(const CanvasView& view)
{
    m_controls->close();
    m_view = view;
    m_keepsFramed = false;
    const QRectF visible = view.toBoard(QRectF(rect()));
    for (const std::unique_ptr<Card>& card : m_board.cards()) {
        if (!card->reach().intersects(visible))
            card->face = {};
    }
    update();
    emit viewChanged();
}

void NodeCanvas::frame(const QSet<QString>& nodes)
{
    setView(CanvasView::framing(m_board.bounds(nodes), size()));
}

void NodeCanvas::reveal(const QSet<QString>& nodes)
{
    const QRectF area = m_view.toPixels(m_board.bounds(nodes)).adjusted(-10, 0, 10, 10);
    const QPointF shift(std::max(-area.left(), std::min(0.0, width() - area.right())),
                        std::max(-area.top(), std::min(0.0, height() - area.bottom())));
    if (!nodes.isEmpty() && !shift.isNull())
        setView({m_view.origin + shift.toPoint(), m_view.zoom});
}

QStringList NodeCanvas::visiblePictures() const
{
    QStringList nodes;
    const QRectF visible = m_view.toBoard(QRectF(rect()));
    for (const std::unique_ptr<Card>& card : m_board.cards()) {
        if (m_view.showsDetail() && card->pictureArea().translated(card->position).intersects(visible))
            nodes << card->node().id;
    }
    return nodes;
}

QPointF NodeCanvas::pointer() const
{
    return m_pointer.value_or(rect().center());
}

void NodeCanvas::select(const QSet<QString>& nodes)
{
    m_board.selectedWire.reset();
    update();
    QSet<QString> present;
    for (const QString& node : nodes) {
        if (m_board.find(node))
            present.insert(node);
    }
    if (std::exchange(m_board.selection, present) != present)
        emit selectionChanged();
}

void NodeCanvas::offerNodes(QPointF pixel, const std::optional<CanvasPort>& loose)
{
    if (m_model->isReadOnly())
        return;
    auto* list = new AddList(m_model->choices(loose), this);
    connect(list, &AddList::chosen, this, [this, loose, point = m_view.toBoard(pixel)](const QString& kind) {
        m_commands->add(kind, point, loose);
        setFocus();
    });
    list->popUpAt(mapToGlobal(pixel.toPoint()));
}

bool NodeCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        // During a drag no key belongs to the window: undo would pull the cards from under it.
        event->setAccepted(m_drag || m_commands->forKey(*static_cast<QKeyEvent*>(event)));
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this,
                           QRect(help->pos() - QPoint(8, 8), QSize(16, 16)));
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
        cancelDrag(); // The release may never come.
    return QWidget::event(event);
}

void NodeCanvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    BoardPainter(painter, m_view, event->rect(), m_drag.get()).paint(m_board, *m_model);
    if (m_drag)
        m_drag->paint(painter);
}

void NodeCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_keepsFramed)
        m_view = openingView();
    emit viewChanged();
}

void NodeCanvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag) { // A second button takes the drag back.
        cancelDrag();
        return;
    }
    m_controls->close();
    m_keepsFramed = false;
    const QPointF pixel = event->localPos();
    m_pointer = pixel;
    m_dragButton = event->button();
    if (event->button() == Qt::RightButton)
        m_drag = startPanning(*this, pixel, [this, pixel] { showMenu(pixel); });
    else if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier))
        m_drag = startPanning(*this, pixel, {});
    else if (const Board::Hit hit = hitAt(pixel); hit.card)
        m_drag = pressCard(hit, *event);
    else
        m_drag = pressBackground(*event);
    update();
}

void NodeCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Board::Hit hit = hitAt(event->localPos());
    const bool isHeard = isSignalConnected(QMetaMethod::fromSignal(&NodeCanvas::headerDoubleClicked));
    if (isHeard && event->button() == Qt::LeftButton && hit.card && hit.row < 0 && !extendsSelection(*event)) {
        cancelDrag();
        emit headerDoubleClicked(hit.card->node().id);
    } else {
        mousePressEvent(event);
    }
}

void NodeCanvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->localPos();
    if (m_drag) {
        m_drag->move(*event);
        if (hasFocus()) // Otherwise a control has the drag, and the model says what changes.
            update();
        return;
    }
    const Board::Hit hit = hitAt(event->localPos());
    const std::optional<CanvasField> field = hit.control >= 0 ? hit.card->node().rows[hit.row].field : std::nullopt;
    if (field && field->control == CanvasField::Control::Numbers)
        setCursor(Qt::SizeHorCursor);
    else
        setCursor(hit.socket                           ? Qt::CrossCursor
                  : hit.control >= 0 || hit.foldButton ? Qt::PointingHandCursor
                                                       : Qt::ArrowCursor);
}

void NodeCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != m_dragButton)
        return;
    std::exchange(m_drag, nullptr)->finish(*event);
    update();
}

void NodeCanvas::wheelEvent(QWheelEvent* event)
{
    constexpr qreal notch = 120;
    if (m_drag && !hasFocus())
        return;
    const bool scrolls = m_model->readsDownwards() && !event->modifiers().testFlag(Qt::ControlModifier);
    CanvasView next = m_view;
    if (scrolls) { // No further than to the top, or until the last card is in the middle.
        const QRectF area = m_view.toPixels(m_board.bounds());
        next.origin.ry() += std::round(std::clamp<qreal>(
            event->angleDelta().y(), std::min(0.0, height() / 2.0 - area.bottom()), std::max(0.0, 5 - area.top())));
    } else {
        next = m_view.zoomed(std::pow(zoomPerNotch, event->angleDelta().y() / notch), event->position());
    }
    next.origin.rx() += event->angleDelta().x() / 2.0;
    setView(next);
}

void NodeCanvas::keyPressEvent(QKeyEvent* event)
{
    QAction* action = hasFocus() && !m_drag ? m_commands->forKey(*event) : nullptr;
    if (event->key() == Qt::Key_Escape && hasFocus())
        cancelDrag();
    else if (!action)
        event->ignore();
    else if (action->isEnabled())
        action->trigger();
}

void NodeCanvas::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
}

/// Only the card itself, while its parts cannot be changed or are too small to aim at.
Board::Hit NodeCanvas::hitAt(QPointF pixel) const
{
    const Board::Hit hit = m_board.hit(m_view.toBoard(pixel), socketReach);
    return m_view.showsDetail() && !m_model->isReadOnly() ? hit : Board::Hit{.card = hit.card};
}

std::unique_ptr<CanvasDrag> NodeCanvas::pressCard(const Board::Hit& hit, const QMouseEvent& event)
{
    const QPointF pixel = event.localPos();
    if (hit.socket)
        return std::make_unique<WireDrag>(*this, hit, pixel);

    const QString id = hit.card->node().id;
    const bool wasSelected = m_board.selection.contains(id);
    const bool extends = extendsSelection(event) && hit.control < 0;
    m_board.raise(id);
    if (!wasSelected)
        select(extends ? m_board.selection + QSet{id} : QSet{id});

    if (hit.foldButton) {
        const bool shown = hit.card->node().picture == CanvasNode::Picture::Shown;
        return startMoving(*this, pixel, [this, id, shown] { m_model->showPicture(id, !shown); });
    }
    if (hit.control < 0) {
        return startMoving(*this, pixel, [this, id, extends, wasSelected] {
            if (wasSelected)
                select(extends ? m_board.selection - QSet{id} : QSet{id});
        });
    }

    const QRect area =
        m_view.toPixels(hit.card->rows()[hit.row].controls[hit.control].translated(hit.card->position)).toRect();
    const std::optional<CanvasField>& field = hit.card->node().rows[hit.row].field;
    if (!field) {
        return startMoving(*this, pixel, [this, row = hit.port(), area] {
            emit buttonClicked(row, {mapToGlobal(area.topLeft()), area.size()});
        });
    }
    const FieldControls::Target target{hit.port(), *field, hit.control, area};
    if (field->control == CanvasField::Control::Numbers)
        return m_controls->pressNumber(target, event);
    return startMoving(*this, pixel, [this, target] { m_controls->click(target); });
}

std::unique_ptr<CanvasDrag> NodeCanvas::pressBackground(const QMouseEvent& event)
{
    const QPointF point = m_view.toBoard(event.localPos());
    for (const Board::Group& group : m_board.groups()) {
        if (group.titleArea().contains(point)) {
            select({group.nodes.begin(), group.nodes.end()});
            return startMoving(*this, event.localPos(), {});
        }
    }
    if (!extendsSelection(event)) {
        select({});
        if (const Board::Link* link = m_board.linkAt(point, wireReachPixels / m_view.zoom))
            m_board.selectedWire = link->wire;
    }
    return m_board.selectedWire ? nullptr : startBoxSelecting(*this, event.localPos());
}

void NodeCanvas::showMenu(QPointF pixel)
{
    const Board::Hit hit = hitAt(pixel);
    const Card* card = hit.card;
    if (!card) {
        offerNodes(pixel, {});
        return;
    }
    if (!m_board.selection.contains(card->node().id))
        select({card->node().id});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (hit.control >= 0) {
        menu->addAction(theme::icon("revert"), tr("&Reset Value"), this,
                        [this, row = hit.port()] { m_model->setValue(row, std::nullopt); });
        menu->addSeparator();
    }
    emit menuAboutToShow(menu, hit.control >= 0 ? hit.port() : CanvasPort{card->node().id});
    menu->addActions(m_commands->selectionActions());
    menu->popup(mapToGlobal(pixel.toPoint()));
}

void NodeCanvas::cancelDrag()
{
    if (const std::unique_ptr<CanvasDrag> drag = std::exchange(m_drag, nullptr)) {
        drag->cancel();
        update();
    }
}

QString NodeCanvas::toolTipAt(QPointF pixel) const
{
    const Board::Hit hit = m_board.hit(m_view.toBoard(pixel), socketReach);
    if (!hit.card || m_drag)
        return {};
    const CanvasNode& node = hit.card->node();
    if (hit.foldButton)
        return tr("Show or hide the preview");
    if (hit.row >= 0)
        return node.rows[hit.row].toolTip;
    return node.fault.isEmpty() ? node.toolTip : node.fault;
}

void NodeCanvas::repaintArea(const QRectF& area)
{
    if (!area.isNull())
        update(m_view.toPixels(area).toAlignedRect().adjusted(-2, -2, 2, 2));
}

} // namespace kiln
