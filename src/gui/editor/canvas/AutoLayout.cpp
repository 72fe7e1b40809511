#include "gui/editor/canvas/AutoLayout.h"

#include "gui/editor/canvas/Card.h"

#include <QHash>

#include <cmath>

namespace kiln {
namespace {

constexpr qreal stackGap = 20;
constexpr qreal groupGap = 44; ///< Room for two frames and a title.

struct LayoutNode {
    struct Feed {
        int target;
        qreal offset; ///< How far below the target's top this card's top is when the wire is level.
    };

    const Card* card = nullptr;
    std::vector<Feed> feeds;
    int depth = 0; ///< Columns from the right.
    qreal top = 0;
};

/// When every card that is left waits for another, following the wires from any of them comes round to a loop.
int cardInLoop(const std::vector<LayoutNode>& nodes, const std::vector<int>& waiting)
{
    auto index = static_cast<int>(std::ranges::max_element(waiting) - waiting.begin());
    std::vector<bool> seen(nodes.size());
    while (!seen[index]) {
        seen[index] = true;
        index = std::ranges::find_if(nodes[index].feeds, [&](auto& feed) { return waiting[feed.target] > 0; })->target;
    }
    return index;
}

/// By the longest way to a card that feeds nothing.
void findDepths(std::vector<LayoutNode>& nodes)
{
    std::vector<std::vector<int>> sources(nodes.size());
    std::vector<int> waiting(nodes.size());
    std::vector<int> ready;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        for (const LayoutNode::Feed& feed : nodes[index].feeds)
            sources[feed.target].push_back(index);
        waiting[index] = static_cast<int>(nodes[index].feeds.size());
        if (waiting[index] == 0)
            ready.push_back(index);
    }
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        if (next == ready.size())
            waiting[ready.emplace_back(cardInLoop(nodes, waiting))] = 0;
        const int done = ready[next];
        for (const int source : sources[done]) {
            if (waiting[source] == 0)
                continue;
            nodes[source].depth = std::max(nodes[source].depth, nodes[done].depth + 1);
            if (--waiting[source] == 0)
                ready.push_back(source);
        }
    }
}

/// Moves the cards apart from where they wish to be, and then all together so that they are as often above as below.
void stackColumn(std::vector<LayoutNode*>& column)
{
    std::ranges::stable_sort(column, {}, &LayoutNode::top);
    qreal free = std::numeric_limits<qreal>::lowest();
    qreal pushed = 0;
    for (LayoutNode* node : column) {
        pushed += std::max(node->top, free) - node->top;
        node->top = std::max(node->top, free);
        free = node->top + node->card->size().height() + stackGap;
    }
    for (LayoutNode* node : column)
        node->top = std::round(node->top - pushed / static_cast<qreal>(column.size()));
}

/// A band that begins or follows a frame starts below all columns, and any other only below those that it uses.
void stackBands(const std::map<int, std::vector<const Card*>>& bands, CanvasPlaces& places)
{
    std::map<int, qreal> bottoms;
    qreal top = 0;
    const QString* group = nullptr;
    for (const auto& [band, cards] : bands) {
        const QString& own = cards.front()->node().group;
        const bool isOtherGroup = group && *group != own;
        group = &own;
        for (const auto& [column, bottom] : bottoms) {
            const auto isIn = [column](const Card* card) { return card->node().column == column; };
            if (isOtherGroup || std::ranges::any_of(cards, isIn))
                top = std::max(top, bottom + (isOtherGroup ? groupGap : stackGap));
        }
        std::map<int, qreal> tops;
        for (const Card* card : cards) {
            const int column = card->node().column;
            qreal& next = tops.try_emplace(column, top).first->second;
            places[card->node().id] = {column * canvasColumnStep, next};
            bottoms[column] = next + card->size().height();
            next = bottoms[column] + stackGap / 2;
        }
    }
}

} // namespace

CanvasPlaces arrangeByWires(const std::vector<const Card*>& cards, const std::vector<CanvasWire>& wires)
{
    std::vector<LayoutNode> nodes;
    QHash<QString, int> indices;
    for (const Card* card : cards) {
        indices[card->node().id] = static_cast<int>(nodes.size());
        nodes.push_back({card});
    }
    for (const CanvasWire& wire : wires) {
        const int from = indices.value(wire.from.node, -1);
        const int to = indices.value(wire.to.node, -1);
        if (from < 0 || to < 0 || from == to)
            continue;
        const int output = cards[from]->rowOf(wire.from.row, PortSide::Output);
        const int input = cards[to]->rowOf(wire.to.row, PortSide::Input);
        if (output >= 0 && input >= 0)
            nodes[from].feeds.push_back({to, cards[to]->rows()[input].socketY - cards[from]->rows()[output].socketY});
    }
    findDepths(nodes);

    std::map<int, std::vector<LayoutNode*>> columns;
    for (LayoutNode& node : nodes)
        columns[node.depth].push_back(&node);
    CanvasPlaces places;
    for (auto& [depth, column] : columns) {
        for (LayoutNode* node : column) {
            qreal sum = 0;
            for (const LayoutNode::Feed& feed : node->feeds)
                sum += nodes[feed.target].top + feed.offset;
            node->top = sum / std::max<qreal>(1, static_cast<qreal>(node->feeds.size()));
        }
        stackColumn(column);
        for (const LayoutNode* node : column)
            places[node->card->node().id] = {-depth * canvasColumnStep, node->top};
    }
    return places;
}

CanvasPlaces arrangeInColumns(const std::vector<const Card*>& cards)
{
    CanvasPlaces places;
    std::map<int, const Card*> lowest;
    std::map<int, std::vector<const Card*>> bands;
    for (const Card* card : cards) {
        if (card->node().band >= 0) {
            bands[card->node().band].push_back(card);
            continue;
        }
        qreal top = 0;
        if (const Card* above = std::exchange(lowest[card->node().column], card)) {
            top = places[above->node().id].y() + above->size().height()
                  + (above->node().group == card->node().group ? stackGap : groupGap);
        }
        places[card->node().id] = {card->node().column * canvasColumnStep, top};
    }
    stackBands(bands, places);
    return places;
}

} // namespace kiln
