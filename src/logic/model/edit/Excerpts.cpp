#include "logic/model/edit/Excerpts.h"

#include "core/base/Text.h"
#include "logic/model/Transitions.h"
#include "logic/model/edit/PieceEdits.h"
#include "logic/model/edit/PieceNames.h"

#include <algorithm>
#include <ranges>

namespace kiln::logic {
namespace {

void avoidNamesOf(const BrickGraph& graph, BrickGraph& excerpt)
{
    for (const PieceIndex index : excerpt.inOrder()) {
        const Piece piece = excerpt.pieces[index];
        if (!piece.isEnd() || piece.name.empty())
            continue;
        std::string name = freeName(graph, piece.kind, piece.name);
        while (!renamePiece(excerpt, index, name))
            name = freeName(graph, piece.kind, concat(name, '_'));
    }
}

bool declaresProperty(const BrickGraph& graph, const Piece& property)
{
    const auto isGameWide = [](const Piece& piece) { return piece.propertyKind == PropertySyntax::Kind::GameWide; };
    return std::ranges::any_of(graph.passages, [&](const Passage& passage) {
        const Piece& own = graph.pieces[passage.piece];
        return own.kind == PieceKind::Property && own.name == property.name && isGameWide(own) == isGameWide(property);
    });
}

/// Appends the pieces with new keys, and as yet with no passages. Returns how far their indices have moved.
std::size_t appendPieces(BrickGraph& graph, std::vector<Piece> pieces)
{
    const std::size_t offset = graph.pieces.size();
    int lastKey = 0;
    for (const Piece& piece : graph.pieces)
        lastKey = std::max(lastKey, piece.key);
    for (Piece& piece : pieces) {
        piece.key = ++lastKey;
        for (auto* ends : {&piece.sensors, &piece.actuators})
            std::ranges::for_each(*ends, [offset](PieceIndex& end) { end += offset; });
        graph.pieces.push_back(std::move(piece));
    }
    return offset;
}

} // namespace

PieceSet withWholeRules(const BrickGraph& graph, PieceSet chosen)
{
    const std::vector<std::optional<PieceIndex>> states = graph.statesOfPassages();
    for (std::size_t at = 0; at < states.size(); ++at) {
        const PieceIndex head = graph.passages[at].piece;
        if (!chosen.contains(head) && !(states[at] && chosen.contains(*states[at])))
            continue;
        chosen.insert(head);
        chosen.insert(graph.pieces[head].sensors.begin(), graph.pieces[head].sensors.end());
        chosen.insert(graph.pieces[head].actuators.begin(), graph.pieces[head].actuators.end());
    }
    return chosen;
}

BrickGraph excerptOf(const BrickGraph& graph, PieceSet chosen)
{
    const std::vector<PieceIndex> bricks(chosen.begin(), chosen.end());
    const std::set<std::string> used = namesUsedBy(graph, bricks);
    const std::vector<std::optional<PieceIndex>> states = graph.statesOfPassages();
    for (const PieceIndex index : bricks) {
        if (const std::optional<PieceIndex> state = states[graph.passageOf(index)])
            chosen.insert(*state);
        for (const StateChangeOf& change : stateChangesOf(graph.pieces[index])) {
            if (const std::optional<PieceIndex> state = graph.findNamed(PieceKind::State, change.state))
                chosen.insert(*state);
        }
    }
    PieceSet others;
    for (const PieceIndex index : graph.inOrder()) {
        const Piece& piece = graph.pieces[index];
        if (!chosen.contains(index) && (piece.kind != PieceKind::Property || !used.contains(piece.name)))
            others.insert(index);
    }
    BrickGraph excerpt = graph;
    for (Passage& passage : excerpt.passages) { // Headings belong to the whole text.
        StringList& above = passage.notes.above;
        above.erase(above.begin(), std::ranges::find(above | std::views::reverse, "").base());
    }
    excerpt.footer.clear();
    removePieces(excerpt, std::move(others));
    return excerpt;
}

void removeWholeRules(BrickGraph& graph, const PieceSet& chosen)
{
    PieceSet leaving = withWholeRules(graph, chosen);
    std::vector<PieceIndex> staying;
    for (const PieceIndex index : graph.inOrder()) {
        if (leaving.contains(index))
            continue;
        staying.push_back(index);
        for (const auto* ends : {&graph.pieces[index].sensors, &graph.pieces[index].actuators})
            std::ranges::copy(*ends, std::back_inserter(staying));
    }
    const std::set<std::string> used = namesUsedBy(graph, staying);
    std::erase_if(leaving, [&](PieceIndex index) {
        const Piece& piece = graph.pieces[index];
        if (piece.kind == PieceKind::Property)
            return used.contains(piece.name);
        const bool isChosenAlone = chosen.contains(index) && std::ranges::none_of(graph.rulesOf(index), [&](auto rule) {
                                       return chosen.contains(rule);
                                   });
        return !isChosenAlone && std::ranges::count(staying, index) > 0;
    });
    removePieces(graph, std::move(leaving));
}

std::vector<PieceIndex> insertExcerpt(BrickGraph& graph, BrickGraph excerpt)
{
    avoidNamesOf(graph, excerpt);
    const std::size_t offset = appendPieces(graph, excerpt.pieces);
    std::vector<PieceIndex> added;
    const auto declare = [&](const Piece& piece, const Notes& notes) {
        const PieceIndex index = added.emplace_back(addPiece(graph, piece));
        graph.passages[graph.passageOf(index)].notes.beside = notes.beside;
        std::ranges::copy(notes.above, std::back_inserter(graph.passages[graph.passageOf(index)].notes.above));
        return index;
    };
    std::optional<PieceIndex> state;
    for (Passage& passage : excerpt.passages) {
        const Piece& head = excerpt.pieces[passage.piece];
        if (passage.closes) {
            state.reset();
        } else if (head.kind == PieceKind::State) {
            state = graph.findNamed(PieceKind::State, head.name);
            state = state ? *state : declare(head, passage.notes);
        } else if (head.isBrick()) {
            passage.piece += offset;
            std::ranges::copy(graph.piecesIn(passage), std::back_inserter(added));
            graph.insertPassage(graph.passages.size(), passage);
            if (state)
                moveToState(graph, {passage.piece}, state);
        } else if (!declaresProperty(graph, head)) {
            declare(head, passage.notes);
        }
    }
    return added;
}

} // namespace kiln::logic
