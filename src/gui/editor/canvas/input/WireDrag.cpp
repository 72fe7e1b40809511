#include "gui/editor/canvas/input/WireDrag.h"

#include "gui/editor/canvas/CanvasModel.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/canvas/draw/BoardPainter.h"
#include "gui/editor/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kiln {
namespace {

constexpr qreal snapPixels = 16;

} // namespace

WireDrag::WireDrag(NodeCanvas& canvas, const Board::Hit& socket, QPointF pixel)
    : m_canvas(&canvas)
    , m_fixed(socket.port())
    , m_start(pixel)
    , m_pixel(pixel)
{
    const CanvasSocket& pressed = *socket.card->node().rows[socket.row].socket(m_fixed.side);
    m_color = pressed.color;
    const std::vector<Board::Link>& links = canvas.board().links();
    const auto held = std::ranges::find(links, m_fixed, [](const Board::Link& link) { return link.wire.to; });
    if (!pressed.takesMany && held != links.end()) {
        m_picked = held->wire;
        m_target = std::exchange(m_fixed, held->wire.from);
        m_color = held->from->node().rows[held->fromRow].output->color;
    }
}

void WireDrag::move(const QMouseEvent& event)
{
    m_pixel = event.localPos();
    const CanvasView& view = m_canvas->view();
    if (hasLeft(m_start, m_pixel))
        m_target = targetFor(m_canvas->board().hit(view.toBoard(m_pixel), snapPixels / view.zoom));
}

void WireDrag::finish(const QMouseEvent& event)
{
    move(event);
    if (!hasLeft(m_start, m_pixel) || (m_target && !refusalAt(*m_target).isEmpty()))
        return;
    CanvasModel& model = m_canvas->model();
    if (!m_target) {
        if (m_picked)
            model.remove({}, {*m_picked});
        else if (!m_canvas->board().hit(m_canvas->view().toBoard(m_pixel), 0).card)
            m_canvas->offerNodes(m_pixel, m_fixed);
    } else if (const CanvasWire wire = CanvasWire::between(m_fixed, *m_target); !hides(wire)) {
        model.beginGesture();
        if (m_picked)
            model.remove({}, {*m_picked});
        model.link(wire);
        model.endGesture();
    }
}

void WireDrag::paint(QPainter& painter)
{
    const std::optional<QPointF> fixed = m_canvas->board().centreOf(m_fixed);
    if (!fixed)
        return;
    const QString refusal = m_target ? refusalAt(*m_target) : QString();
    QPointF loose = m_canvas->view().toBoard(m_pixel);
    if (m_target && refusal.isEmpty())
        loose = m_canvas->board().centreOf(*m_target).value_or(loose);

    const QColor color = refusal.isEmpty() ? m_color : theme::error;
    const bool forwards = m_fixed.side == PortSide::Output;
    BoardPainter::paintWire(painter, forwards ? wirePath(*fixed, loose) : wirePath(loose, *fixed), color, color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(loose, Card::socketRadius, Card::socketRadius);
    if (!refusal.isEmpty())
        paintRefusal(painter, refusal);
}

const QString& WireDrag::refusalAt(const CanvasPort& port)
{
    const auto [place, added] = m_refusals.try_emplace({port.node, port.row, port.side});
    if (added) {
        place->second = port.side == m_fixed.side ? NodeCanvas::tr("A wire joins an output to an input")
                                                  : m_canvas->model().refusal(CanvasWire::between(m_fixed, port));
    }
    return place->second;
}

/// Over a card, the socket of the row under the pointer, or else its first that takes the wire, unused if possible.
std::optional<CanvasPort> WireDrag::targetFor(const Board::Hit& hit)
{
    if (hit.socket)
        return hit.port() == m_fixed ? std::nullopt : std::optional(hit.port());
    if (!hit.card || hit.card->node().id == m_fixed.node)
        return std::nullopt;
    const CanvasNode& node = hit.card->node();
    const PortSide side = opposite(m_fixed.side);
    if (hit.row >= 0 && node.rows[hit.row].socket(side))
        return CanvasPort{node.id, node.rows[hit.row].key, side};

    std::vector<CanvasPort> ports;
    for (const CanvasRow& row : node.rows) {
        if (row.socket(side))
            ports.push_back({node.id, row.key, side});
    }
    const auto best = std::ranges::min_element(ports, {}, [this](const CanvasPort& port) {
        const auto endsThere = [&](const Board::Link& link) { return link.wire.to == port && !hides(link.wire); };
        return std::pair(!refusalAt(port).isEmpty(), std::ranges::any_of(m_canvas->board().links(), endsThere));
    });
    return best == ports.end() ? std::nullopt : std::optional(*best);
}

void WireDrag::paintRefusal(QPainter& painter, const QString& refusal) const
{
    constexpr int widest = 280;
    constexpr int margin = 7;
    painter.resetTransform();
    painter.setFont(m_canvas->font());
    QRect text = painter.fontMetrics().boundingRect({0, 0, widest, 0}, Qt::TextWordWrap, refusal);
    text.moveTo(std::min(static_cast<int>(m_pixel.x()) + 22, m_canvas->width() - text.width() - 2 * margin),
                std::min(static_cast<int>(m_pixel.y()) + 22, m_canvas->height() - text.height() - 2 * margin));
    painter.setPen(theme::error);
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(QRectF(text).adjusted(0.5 - margin, 0.5 - margin, margin - 0.5, margin - 0.5), 4, 4);
    painter.setPen(theme::text);
    painter.drawText(text, Qt::TextWordWrap | Qt::TextDontClip, refusal);
}

} // namespace kiln
