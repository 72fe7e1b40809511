#include "gui/editor/canvas/draw/BoardPainter.h"

#include "gui/editor/canvas/AutoLayout.h"
#include "gui/editor/canvas/CanvasModel.h"
#include "gui/editor/canvas/draw/CardPainter.h"
#include "gui/editor/canvas/input/CanvasDrag.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/theme/Tint.h"

#include <QPainter>

#include <cmath>

namespace kiln {

BoardPainter::BoardPainter(QPainter& painter, const CanvasView& view, const QRect& pixels, CanvasDrag* drag)
    : m_painter(&painter)
    , m_view(view)
    , m_area(view.toBoard(QRectF(pixels)))
    , m_drag(drag)
{
    paintGrid(pixels);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(view.transform());
}

void BoardPainter::paint(const Board& board, const CanvasModel& model)
{
    paintTitles(board);
    for (const Board::Link& link : board.links()) {
        if (!m_drag || !m_drag->hides(link.wire))
            paintLink(board, link);
    }
    for (const std::unique_ptr<Card>& card : board.cards()) {
        if (!card->reach().intersects(m_area))
            continue;
        m_painter->setOpacity(card->node().muted ? 0.45 : 1);
        paintFace(*card);
        if (const QImage picture = card->pictureArea().isNull() ? QImage() : model.picture(card->node().id);
            !picture.isNull()) {
            m_painter->drawImage(card->pictureArea().translated(card->position), picture);
        }
        m_painter->setOpacity(1);
        paintOutline(*card, board.selection.contains(card->node().id));
        paintSockets(*card);
    }
}

void BoardPainter::paintWire(QPainter& painter, const QPainterPath& path, const QColor& from, const QColor& to)
{
    QLinearGradient blend(path.elementAt(0), path.currentPosition());
    blend.setStops({{0.3, from}, {0.7, to}});
    const qreal onePixel = 1 / painter.transform().m11();
    painter.strokePath(path, QPen(from == to ? QBrush(from) : QBrush(blend), std::max(2.0, onePixel)));
}

void BoardPainter::paintGrid(const QRect& pixels)
{
    constexpr qreal closestLines = 14;
    constexpr int linesPerMajor = 5;
    m_painter->fillRect(pixels, theme::window);
    qreal step = 20 * m_view.zoom;
    while (step < closestLines)
        step *= linesPerMajor;
    const auto forLines = [step](qreal origin, int from, int to, const auto& paintAt) {
        for (qint64 line = std::floor((from - origin) / step); origin + line * step <= to + 1; ++line) {
            const bool major = line % linesPerMajor == 0;
            paintAt(static_cast<int>(std::floor(origin + line * step)), QColor(255, 255, 255, major ? 13 : 5));
        }
    };
    forLines(m_view.origin.x(), pixels.left(), pixels.right(),
             [&](int x, const QColor& color) { m_painter->fillRect(x, pixels.top(), 1, pixels.height(), color); });
    forLines(m_view.origin.y(), pixels.top(), pixels.bottom(),
             [&](int y, const QColor& color) { m_painter->fillRect(pixels.left(), y, pixels.width(), 1, color); });
}

void BoardPainter::paintTitles(const Board& board)
{
    QFont bold = Card::font();
    bold.setWeight(QFont::DemiBold);
    m_painter->setFont(bold);
    m_painter->setPen(theme::dimText);
    for (int column = 0; column < board.columns().size(); ++column) {
        const QRectF area(column * canvasColumnStep, -2 * Card::headerHeight, Card::width, Card::headerHeight);
        m_painter->drawText(area, Qt::AlignCenter, board.columns()[column]);
    }
    for (const Board::Group& group : board.groups()) {
        m_painter->setPen(theme::border);
        m_painter->setBrush(theme::withAlpha(theme::raised, 0.43));
        m_painter->drawRoundedRect(group.frame, Card::cornerRadius, Card::cornerRadius);
        m_painter->setPen(theme::dimText);
        m_painter->drawText(group.titleArea().adjusted(Card::padding, 0, -Card::padding, 0), Qt::AlignVCenter,
                            group.title);
    }
}

void BoardPainter::paintLink(const Board& board, const Board::Link& link)
{
    constexpr qreal glowWidth = 7;
    const QPainterPath path = link.path();
    if (!path.controlPointRect().adjusted(-glowWidth, -glowWidth, glowWidth, glowWidth).intersects(m_area))
        return;
    QColor from = link.from->node().rows[link.fromRow].output->color;
    QColor to = link.to->node().rows[link.toRow].input->color;
    if (link.wire.lit)
        from = to = theme::playing;
    const bool selected = board.selectedWire && board.selectedWire->joinsSameAs(link.wire);
    if (selected)
        from = to = theme::selection;
    if (selected || link.wire.lit)
        m_painter->strokePath(path, QPen(theme::withAlpha(from, 0.27), glowWidth));
    paintWire(*m_painter, path, from, to);
}

void BoardPainter::paintFace(const Card& card)
{
    const qreal ratio = m_painter->device()->devicePixelRatioF();
    const qreal scale = m_view.zoom * ratio;
    // Whole device pixels throughout, so that the copy is not filtered.
    const QPoint corner = ((card.position - card.reach().topLeft()) * scale).toPoint();
    const QSize size = (card.reach().size() * scale).toSize();
    if (card.face.size() != size) {
        card.face = QPixmap(size);
        card.face.fill(Qt::transparent);
        QPainter painter(&card.face);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(corner);
        painter.scale(scale, scale);
        paintCard(painter, card, m_view.showsDetail());
    }
    m_painter->setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    m_painter->drawPixmap((m_view.toPixels(card.position) * ratio).toPoint() - corner, card.face);
    m_painter->setTransform(m_view.transform());
}

void BoardPainter::paintOutline(const Card& card, bool selected)
{
    const CanvasNode& node = card.node();
    if (!selected && !node.lit && node.fault.isEmpty())
        return;
    if (!selected && !node.lit && node.onlyWarns) // Its colour would pass for that of the selection.
        return;
    m_painter->setPen(QPen(selected ? theme::selection : node.lit ? theme::playing : theme::error, 1.5 / m_view.zoom));
    m_painter->setBrush(Qt::NoBrush);
    m_painter->drawRoundedRect(card.rect(), Card::cornerRadius, Card::cornerRadius);
}

void BoardPainter::paintSockets(const Card& card)
{
    if (!m_view.showsDetail())
        return;
    m_painter->setPen(QPen(theme::window, 1.2));
    for (int row = 0; row < std::ssize(card.rows()); ++row) {
        for (const PortSide side : {PortSide::Input, PortSide::Output}) {
            const CanvasRow& shown = card.node().rows[row];
            if (!shown.socket(side))
                continue;
            const bool dimmed = m_drag && m_drag->dims({card.node().id, shown.key, side});
            const qreal radius = Card::socketRadius - (dimmed ? 1 : 0);
            m_painter->setBrush(dimmed ? theme::border : shown.socket(side)->color);
            m_painter->drawEllipse(card.socketCentre(row, side), radius, radius);
        }
    }
}

} // namespace kiln
