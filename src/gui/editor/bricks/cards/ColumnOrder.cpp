#include "gui/editor/bricks/cards/ColumnOrder.h"

#include "gui/editor/bricks/cards/BrickCards.h"
#include "gui/editor/canvas/Board.h"
#include "logic/model/edit/PieceEdits.h"

#include <ranges>

namespace kiln {
namespace {

struct Passing {
    logic::PieceIndex anchor = 0;
    bool below = false;
};

/// Empty if the card has passed none. The nodes of one column are listed from the top, and states cross all columns.
std::optional<Passing> passingOf(const CanvasNode& node, const CanvasPlaces& moved, const Board& board,
                                 const BrickCards& cards, const logic::BrickGraph& graph)
{
    const auto pieceOf = [&cards](const CanvasNode& each) { return cards.pieces.value(each.id).front(); };
    const auto isState = [&](const CanvasNode& each) {
        return graph.pieces[pieceOf(each)].kind == logic::PieceKind::State;
    };
    std::vector<const CanvasNode*> others;
    std::size_t from = 0;
    std::size_t to = 0;
    for (const CanvasNode& other : cards.nodes) {
        if (&other == &node)
            from = others.size();
        const bool isInLine =
            isState(node) ? isState(other) : other.column == node.column || (node.band >= 0 && isState(other));
        if (!isInLine || moved.contains(other.id))
            continue;
        others.push_back(&other);
        to += board.find(other.id)->position.y() < moved.at(node.id).y() ? 1 : 0;
    }
    if (from == to)
        return std::nullopt;
    const bool below = to > from || (to > 0 && isState(*others[to]) && !isState(node));
    return Passing{pieceOf(*others[below ? to - 1 : to]), below};
}

} // namespace

std::optional<logic::PieceIndex> pieceAbove(qreal height, const Board& board, const BrickCards& cards)
{
    std::optional<logic::PieceIndex> above;
    bool anyIsLower = false;
    for (const CanvasNode& node : cards.nodes) {
        const Card* card = node.band >= 0 ? board.find(node.id) : nullptr;
        if (card && (!above || card->position.y() <= height))
            above = cards.pieces.value(node.id).back();
        anyIsLower |= card && card->rect().bottom() + Card::headerHeight > height;
    }
    return anyIsLower ? above : std::nullopt;
}

void reorderByPlaces(logic::BrickGraph& graph, const CanvasPlaces& moved, const Board& board, const BrickCards& cards)
{
    logic::PieceSet dragged;
    for (const auto& [id, place] : moved)
        std::ranges::copy(cards.pieces.value(id), std::inserter(dragged, dragged.end()));
    const std::vector<std::optional<logic::PieceIndex>> states = graph.statesOfPassages();
    std::vector<std::pair<logic::PieceIndex, Passing>> steps;
    for (const CanvasNode& node : cards.nodes) {
        const auto passing = moved.contains(node.id) ? passingOf(node, moved, board, cards, graph) : std::nullopt;
        for (const logic::PieceIndex index : passing ? cards.pieces.value(node.id) : std::vector<logic::PieceIndex>()) {
            const std::size_t home = graph.passageOf(index);
            const auto carries = [&](logic::PieceIndex other) { return other != index && dragged.contains(other); };
            if (!carries(graph.passages[home].piece) && !(states[home] && carries(*states[home])))
                steps.emplace_back(index, *passing);
        }
    }
    // Those that go below one anchor go last first, so that they stay in order.
    for (const auto& [index, passing] : steps | std::views::reverse) {
        if (passing.below)
            logic::reorderPiece(graph, index, passing.anchor, true);
    }
    for (const auto& [index, passing] : steps) {
        if (!passing.below)
            logic::reorderPiece(graph, index, passing.anchor, false);
    }
}

} // namespace kiln
