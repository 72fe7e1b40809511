#include "logic/model/BrickGraph.h"

#include "core/base/Text.h"
#include "logic/syntax/Printer.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>

namespace kiln::logic {
namespace {

/// Takes the notes down to the last blank line.
StringList takeHeading(StringList& notes)
{
    const auto end = std::ranges::find(notes | std::views::reverse, "").base();
    StringList heading(notes.begin(), end);
    notes.erase(notes.begin(), end);
    return heading;
}

void putHeading(StringList& notes, StringList heading)
{
    if (!heading.empty() && !notes.empty() && notes.front().empty())
        heading.pop_back();
    notes.insert(notes.begin(), heading.begin(), heading.end());
}

std::string likenessOf(const BrickGraph& graph, PieceIndex index, bool isExact)
{
    const Piece& piece = graph.pieces[index];
    std::string likeness = concat(static_cast<int>(piece.kind));
    if (!isExact)
        return likeness;
    likeness += concat(piece.name, '\n', print(piece.term));
    for (const auto* ends : {&piece.sensors, &piece.actuators}) {
        if (!ends->empty())
            likeness += likenessOf(graph, ends->front(), true);
    }
    return likeness;
}

} // namespace

bool Piece::isTest() const
{
    return kind == PieceKind::Sensor && !term.isMeantAsBrick();
}

std::string Piece::type() const
{
    if (kind == PieceKind::State)
        return "State";
    if (kind == PieceKind::Property)
        return propertyKind == PropertySyntax::Kind::Timer ? "Timer" : "Property";
    if (isTest())
        return "Test";
    if (!hasFormula())
        return term.kind == Term::Kind::Call ? term.name : print(term);
    if (term.kind == Term::Kind::Literal)
        return "And";
    if (term.kind != Term::Kind::Chain || term.parts.size() != sensors.size()
        || std::ranges::any_of(term.parts, &Term::isLogical))
        return "Condition";
    return term.operators.front() == Operator::And ? "And" : "Or";
}

std::vector<PieceIndex> BrickGraph::piecesIn(const Passage& passage) const
{
    std::vector<PieceIndex> found;
    if (passage.closes)
        return found;
    const auto isUnnamed = [this](PieceIndex index) { return pieces[index].name.empty(); };
    std::ranges::copy_if(pieces[passage.piece].sensors, std::back_inserter(found), isUnnamed);
    found.push_back(passage.piece);
    std::ranges::copy_if(pieces[passage.piece].actuators, std::back_inserter(found), isUnnamed);
    return found;
}

std::vector<PieceIndex> BrickGraph::inOrder() const
{
    std::vector<PieceIndex> all;
    for (const Passage& passage : passages)
        std::ranges::copy(piecesIn(passage), std::back_inserter(all));
    return all;
}

std::size_t BrickGraph::passageOf(PieceIndex piece) const
{
    const bool mayBeInRule = pieces[piece].name.empty();
    const auto found = std::ranges::find_if(passages, [&](const Passage& passage) {
        const Piece& head = pieces[passage.piece];
        return passage.piece == piece
               || (mayBeInRule
                   && std::ranges::count(head.sensors, piece) + std::ranges::count(head.actuators, piece) > 0);
    });
    assert(found != passages.end());
    return found - passages.begin();
}

std::vector<std::optional<PieceIndex>> BrickGraph::statesOfPassages() const
{
    std::vector<std::optional<PieceIndex>> states;
    std::optional<PieceIndex> open;
    for (const Passage& passage : passages) {
        if (pieces[passage.piece].kind == PieceKind::State)
            open = passage.piece;
        states.push_back(open);
        if (passage.closes)
            open.reset();
    }
    return states;
}

std::vector<PieceIndex> BrickGraph::rulesOf(PieceIndex end) const
{
    std::vector<PieceIndex> rules;
    for (const Passage& passage : passages) {
        const Piece& head = pieces[passage.piece];
        if (std::ranges::count(head.sensors, end) + std::ranges::count(head.actuators, end) > 0)
            rules.push_back(passage.piece);
    }
    return rules;
}

std::optional<PieceIndex> BrickGraph::findNamed(PieceKind kind, std::string_view name) const
{
    const auto found = std::ranges::find_if(passages, [&](const Passage& passage) {
        return pieces[passage.piece].kind == kind && pieces[passage.piece].name == name;
    });
    return found == passages.end() ? std::nullopt : std::optional(found->piece);
}

void BrickGraph::insertPassage(std::size_t position, Passage passage, bool leadsInto)
{
    if (position == 0 || leadsInto)
        putHeading(passage.notes.above, takeHeading(passages.empty() ? footer : passages[position].notes.above));
    passages.insert(passages.begin() + position, std::move(passage));
}

Passage BrickGraph::takePassage(std::size_t position)
{
    Passage taken = std::move(passages[position]);
    passages.erase(passages.begin() + position);
    putHeading(position < passages.size() ? passages[position].notes.above : footer, takeHeading(taken.notes.above));
    return taken;
}

void BrickGraph::adoptKeys(const BrickGraph& earlier)
{
    int last = 0;
    for (const Piece& piece : earlier.pieces)
        last = std::max(last, piece.key);
    std::vector<PieceIndex> givers = earlier.inOrder();
    std::vector<PieceIndex> takers = inOrder();
    for (const bool isExact : {true, false}) {
        std::map<std::string, std::deque<PieceIndex>> waiting;
        for (const PieceIndex giver : givers)
            waiting[likenessOf(earlier, giver, isExact)].push_back(giver);
        std::erase_if(takers, [&](PieceIndex taker) {
            std::deque<PieceIndex>& alike = waiting[likenessOf(*this, taker, isExact)];
            if (alike.empty())
                return false;
            pieces[taker].key = earlier.pieces[alike.front()].key;
            std::erase(givers, alike.front());
            alike.pop_front();
            return true;
        });
    }
    for (const PieceIndex taker : takers)
        pieces[taker].key = ++last;
}

void visitTerms(Term& term, const std::function<void(Term&)>& visit)
{
    for (Term& part : term.parts)
        visitTerms(part, visit);
    visit(term);
}

void visitTerms(const Term& term, const std::function<void(const Term&)>& visit)
{
    for (const Term& part : term.parts)
        visitTerms(part, visit);
    visit(term);
}

} // namespace kiln::logic
