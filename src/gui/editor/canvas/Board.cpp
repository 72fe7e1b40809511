#include "gui/editor/canvas/Board.h"

#include "gui/editor/canvas/AutoLayout.h"
#include "gui/editor/canvas/CanvasModel.h"

#include <QLineF>

namespace kiln {
namespace {

Board::Hit socketOf(const Card& card, QPointF point, qreal reach)
{
    Board::Hit nearest;
    for (int row = 0; row < std::ssize(card.rows()); ++row) {
        for (const PortSide side : {PortSide::Input, PortSide::Output}) {
            const qreal distance = QLineF(card.socketCentre(row, side), point).length();
            if (card.node().rows[row].socket(side) && distance < reach) {
                nearest = {.card = &card, .row = row, .socket = side};
                reach = distance;
            }
        }
    }
    return nearest;
}

Board::Hit partOf(const Card& card, QPointF point)
{
    point -= card.position;
    Board::Hit hit{.card = &card, .foldButton = card.foldButton().contains(point)};
    for (int row = 0; row < std::ssize(card.rows()) && !card.pictureArea().contains(point); ++row) {
        const Card::Row& measured = card.rows()[row];
        if (!measured.area.contains(point))
            continue;
        hit.row = row;
        for (int control = 0; control < std::ssize(measured.controls); ++control) {
            if (measured.controls[control].contains(point))
                hit.control = control;
        }
        break;
    }
    return hit;
}

bool hasBands(const std::vector<const Card*>& cards)
{
    return std::ranges::any_of(cards, [](const Card* card) { return card->node().band >= 0; });
}

} // namespace

QPainterPath wirePath(QPointF from, QPointF to)
{
    const QPointF span = to - from;
    const qreal bend = std::min(std::abs(span.y()) / 2, 40.0);
    const QPointF handle(span.x() >= 0 ? std::max(span.x() / 2, bend) : std::min(40 - span.x() / 2, 160.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + handle, to - handle, to);
    return path;
}

QPainterPath Board::Link::path() const
{
    return wirePath(from->socketCentre(fromRow, PortSide::Output), to->socketCentre(toRow, PortSide::Input));
}

std::optional<QRectF> Board::follow(const CanvasModel& model)
{
    const QStringList oldColumns = std::exchange(m_columns, model.columns());
    bool everywhere = oldColumns != m_columns;
    QRectF dirty;
    QSet<QString> present;
    std::vector<const Card*> inOrder;
    for (CanvasNode& node : model.nodes()) {
        present.insert(node.id);
        Card*& card = m_byId[node.id];
        if (!card) {
            card = m_cards.emplace_back(std::make_unique<Card>(std::move(node))).get();
            everywhere = true;
        } else if (card->node() != node) {
            const QSizeF oldSize = card->size();
            everywhere |= card->node().group != node.group;
            card->setNode(std::move(node));
            everywhere |= card->size() != oldSize;
            dirty |= card->reach();
        }
        inOrder.push_back(card);
    }
    everywhere |= std::erase_if(m_cards,
                                [&](const std::unique_ptr<Card>& card) {
                                    return !present.contains(card->node().id) && m_byId.remove(card->node().id) > 0;
                                })
                  > 0;
    selection &= present;
    everywhere |= followWires(model.wires());

    CanvasPlaces inColumns;
    if (m_columns.isEmpty())
        arrangeUnplaced(inOrder);
    else
        inColumns = arrangeInColumns(inOrder);
    for (const std::unique_ptr<Card>& card : m_cards) {
        const CanvasNode& node = card->node();
        const QPointF place = !m_columns.isEmpty() ? inColumns[node.id]
                              : node.position      ? *node.position
                                                   : *card->arranged;
        everywhere |= std::exchange(card->position, place) != place;
    }
    return everywhere ? std::nullopt : std::optional(dirty);
}

/// Returns whether they differ.
bool Board::followWires(const std::vector<CanvasWire>& wires)
{
    std::vector<Link> links;
    for (const CanvasWire& wire : wires) {
        Link link{wire, find(wire.from.node), find(wire.to.node)};
        link.fromRow = link.from ? link.from->rowOf(wire.from.row, PortSide::Output) : -1;
        link.toRow = link.to ? link.to->rowOf(wire.to.row, PortSide::Input) : -1;
        if (link.fromRow >= 0 && link.toRow >= 0)
            links.push_back(std::move(link));
    }
    const bool same = std::ranges::equal(links, m_links, [](const Link& one, const Link& other) {
        return one.wire == other.wire && one.fromRow == other.fromRow && one.toRow == other.toRow;
    });
    m_links = std::move(links);
    if (selectedWire && std::ranges::none_of(wires, [&](const auto& wire) { return wire.joinsSameAs(*selectedWire); }))
        selectedWire.reset();
    return !same;
}

/// Cards that have a place keep it, and the others go to the left of them or, in bands, below them.
void Board::arrangeUnplaced(const std::vector<const Card*>& inOrder)
{
    const bool inBands = hasBands(inOrder);
    std::vector<const Card*> unplaced;
    QRectF taken;
    for (const Card* card : inOrder) {
        if (const std::optional<QPointF> place =
                card->node().position || inBands ? card->node().position : card->arranged)
            taken |= QRectF(*place, card->size());
        else
            unplaced.push_back(card);
    }
    if (unplaced.empty())
        return;
    const QPointF beside = inBands ? taken.bottomLeft() + QPointF(0, 2 * Card::headerHeight)
                                   : taken.topLeft() - QPointF(canvasColumnStep, 0);
    const QPointF origin = taken.isNull() ? QPointF() : beside;
    for (const auto& [id, place] : inBands ? arrangeInColumns(unplaced) : arrangeByWires(unplaced, wires()))
        find(id)->arranged = origin + place;
}

std::vector<CanvasWire> Board::wires() const
{
    std::vector<CanvasWire> all;
    std::ranges::transform(m_links, std::back_inserter(all), &Link::wire);
    return all;
}

std::vector<Board::Group> Board::groups() const
{
    constexpr qreal margin = 10;
    std::map<QString, Group> byTitle;
    for (const std::unique_ptr<Card>& card : m_cards) {
        if (card->node().group.isEmpty())
            continue;
        Group& group = byTitle[card->node().group];
        group.title = card->node().group;
        group.frame |= card->rect().adjusted(-margin, -Card::headerHeight, margin, margin);
        group.nodes << card->node().id;
    }
    std::vector<Group> all;
    std::ranges::transform(byTitle, std::back_inserter(all), [](auto& each) { return std::move(each.second); });
    return all;
}

std::optional<QPointF> Board::centreOf(const CanvasPort& port) const
{
    const Card* card = find(port.node);
    const int row = card ? card->rowOf(port.row, port.side) : -1;
    return row < 0 ? std::nullopt : std::optional(card->socketCentre(row, port.side));
}

Board::Hit Board::hit(QPointF point, qreal reach) const
{
    for (std::size_t index = m_cards.size(); index-- > 0;) {
        const Card& card = *m_cards[index];
        if (!card.rect().adjusted(-reach, 0, reach, 0).contains(point))
            continue;
        if (const Hit socket = socketOf(card, point, reach); socket.card)
            return socket;
        if (card.rect().contains(point))
            return partOf(card, point);
    }
    return {};
}

const Board::Link* Board::linkAt(QPointF point, qreal reach) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    const auto found = std::ranges::find_if(m_links, [&](const Link& link) {
        const QPainterPath path = link.path();
        return path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point)
               && stroker.createStroke(path).contains(point);
    });
    return found == m_links.end() ? nullptr : &*found;
}

QRectF Board::bounds(const QSet<QString>& nodes) const
{
    QRectF all;
    for (const std::unique_ptr<Card>& card : m_cards) {
        const bool hasTitleAbove = !m_columns.isEmpty() || !card->node().group.isEmpty();
        if (nodes.isEmpty() || nodes.contains(card->node().id))
            all |= card->rect().adjusted(0, hasTitleAbove ? -2 * Card::headerHeight : 0, 0, 0);
    }
    return all;
}

CanvasPlaces Board::placesOf(const QSet<QString>& nodes) const
{
    CanvasPlaces places;
    for (const QString& node : nodes)
        places[node] = find(node)->position;
    return places;
}

CanvasPlaces Board::unsavedPlaces() const
{
    CanvasPlaces places;
    for (const std::unique_ptr<Card>& card : m_cards) {
        if (m_columns.isEmpty() && !card->node().position)
            places[card->node().id] = card->position;
    }
    return places;
}

CanvasPlaces Board::arranged() const
{
    std::vector<const Card*> all;
    std::ranges::transform(m_cards, std::back_inserter(all), [](const auto& card) { return card.get(); });
    std::ranges::sort(all, {}, [](const Card* card) { return std::pair(card->position.y(), card->node().id); });
    return hasBands(all) ? arrangeInColumns(all) : arrangeByWires(all, wires());
}

void Board::raise(const QString& node)
{
    std::ranges::stable_partition(m_cards, [&](const auto& card) { return card->node().id != node; });
}

} // namespace kiln
