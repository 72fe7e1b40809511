#include "logic/model/edit/PieceEdits.h"

#include "logic/model/edit/PieceNames.h"
#include "logic/model/edit/Wiring.h"

#include <algorithm>

namespace kiln::logic {
namespace {

std::size_t closingOf(const BrickGraph& graph, PieceIndex state)
{
    const auto closesIt = [state](const Passage& passage) { return passage.closes && passage.piece == state; };
    return std::ranges::find_if(graph.passages, closesIt) - graph.passages.begin();
}

std::size_t belowProperties(const BrickGraph& graph)
{
    const auto isOther = [&](const Passage& each) { return graph.pieces[each.piece].kind != PieceKind::Property; };
    return std::ranges::find_if(graph.passages, isOther) - graph.passages.begin();
}

/// The heads of the statements in which these bricks are written, in order.
std::vector<PieceIndex> statementsHolding(const BrickGraph& graph, const PieceSet& pieces)
{
    std::vector<PieceIndex> heads;
    const auto isChosen = [&](PieceIndex index) { return pieces.contains(index) && graph.pieces[index].isBrick(); };
    for (const Passage& passage : graph.passages) {
        if (std::ranges::any_of(graph.piecesIn(passage), isChosen))
            heads.push_back(passage.piece);
    }
    return heads;
}

void reorderState(BrickGraph& graph, PieceIndex moved, PieceIndex anchor, bool below)
{
    const auto at = [&graph](std::size_t position) { return graph.passages.begin() + position; };
    const auto first = at(graph.passageOf(moved));
    const auto end = at(closingOf(graph, moved) + 1);
    const auto goal = at(below ? closingOf(graph, anchor) + 1 : graph.passageOf(anchor));
    if (goal < first)
        std::rotate(goal, first, end);
    else if (goal > end)
        std::rotate(first, end, goal);
}

/// The numbers of a formula would come to mean other sensors, unless their order makes no difference.
void reorderInRule(Piece& controller, PieceKind kind, PieceIndex moved, PieceIndex anchor, bool below)
{
    std::vector<PieceIndex>& ends = controller.wiresTo(kind);
    if (std::ranges::count(ends, anchor) == 0 || (kind == PieceKind::Sensor && controller.type() == "Condition"))
        return;
    std::erase(ends, moved);
    ends.insert(std::ranges::find(ends, anchor) + (below ? 1 : 0), moved);
}

} // namespace

PieceIndex addPiece(BrickGraph& graph, Piece piece, std::optional<PieceIndex> anchor)
{
    const PieceKind kind = piece.kind;
    Passage passage{.piece = graph.pieces.size()};
    std::size_t position = kind == PieceKind::Property ? belowProperties(graph) : graph.passages.size();
    if (anchor && piece.isBrick()) {
        position = graph.passageOf(*anchor) + 1;
        if (const Passage& above = graph.passages[position - 1]; !above.folded)
            passage.group = above.group;
    }
    piece.key = 1;
    for (const Piece& other : graph.pieces)
        piece.key = std::max(piece.key, other.key + 1);
    graph.pieces.push_back(std::move(piece));
    graph.insertPassage(position, passage);
    if (kind == PieceKind::State)
        graph.passages.push_back({passage.piece, true});
    return passage.piece;
}

void removePieces(BrickGraph& graph, PieceSet pieces)
{
    const std::vector<std::optional<PieceIndex>> states = graph.statesOfPassages();
    for (std::size_t at = 0; at < states.size(); ++at) {
        const Passage& passage = graph.passages[at];
        if (states[at] && pieces.contains(*states[at]) && graph.pieces[passage.piece].kind == PieceKind::Controller)
            std::ranges::copy(graph.piecesIn(passage), std::inserter(pieces, pieces.end()));
    }
    for (const PieceIndex rule : graph.inOrder()) {
        const auto loses = [&](PieceIndex end) { return pieces.contains(rule) || pieces.contains(end); };
        for (const PieceIndex sensor : std::vector(graph.pieces[rule].sensors)) {
            if (loses(sensor))
                removeWire(graph, sensor, rule);
        }
        // Each goes just below the rule, so the last goes first.
        const std::vector<PieceIndex> actuators = graph.pieces[rule].actuators;
        for (std::size_t at = actuators.size(); at-- > 0;) {
            if (loses(actuators[at]))
                removeWire(graph, rule, actuators[at]);
        }
    }
    for (std::size_t at = graph.passages.size(); at-- > 0;) {
        if (pieces.contains(graph.passages[at].piece))
            graph.takePassage(at);
    }
}

void reorderPiece(BrickGraph& graph, PieceIndex moved, PieceIndex anchor, bool below)
{
    const PieceKind kind = graph.pieces[moved].kind;
    if (kind == PieceKind::State) {
        if (const std::optional<PieceIndex> state = graph.statesOfPassages()[graph.passageOf(anchor)])
            reorderState(graph, moved, *state, below);
        return;
    }
    if (const std::size_t home = graph.passageOf(moved); home == graph.passageOf(anchor)) {
        if (moved != anchor && graph.pieces[moved].isEnd())
            reorderInRule(graph.pieces[graph.passages[home].piece], kind, moved, anchor, below);
        return;
    }
    if (graph.pieces[moved].isEnd() && graph.passages[graph.passageOf(moved)].piece != moved)
        ensureName(graph, moved);
    Passage passage = graph.takePassage(graph.passageOf(moved));
    const std::size_t beside = graph.passageOf(anchor);
    if (graph.pieces[moved].isBrick() && !passage.folded)
        passage.group = graph.passages[beside].folded ? std::string() : graph.passages[beside].group;
    graph.insertPassage(beside + (below ? 1 : 0), std::move(passage), !below);
}

void moveToState(BrickGraph& graph, const PieceSet& pieces, std::optional<PieceIndex> state)
{
    for (const PieceIndex head : statementsHolding(graph, pieces)) {
        Passage passage = graph.takePassage(graph.passageOf(head));
        graph.insertPassage(state ? closingOf(graph, *state) : graph.passages.size(), std::move(passage));
    }
}

void setGroup(BrickGraph& graph, const PieceSet& pieces, const std::string& group, bool folded)
{
    const std::vector<PieceIndex> heads = statementsHolding(graph, pieces);
    const auto isChosen = [&heads](PieceIndex head) { return std::ranges::count(heads, head) > 0; };
    for (Passage& passage : graph.passages) {
        const std::vector<PieceIndex> rules = graph.rulesOf(passage.piece);
        if (isChosen(passage.piece) || (!rules.empty() && std::ranges::all_of(rules, isChosen)))
            passage.group = group;
        if (passage.group == group)
            passage.folded = folded && !group.empty();
    }
}

PieceSet membersOf(const BrickGraph& graph, const std::string& group)
{
    PieceSet members;
    for (const Passage& passage : graph.passages) {
        if (passage.group == group)
            std::ranges::copy(graph.piecesIn(passage), std::inserter(members, members.end()));
    }
    return members;
}

} // namespace kiln::logic
