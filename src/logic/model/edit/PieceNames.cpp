#include "logic/model/edit/PieceNames.h"

#include "core/base/Text.h"
#include "logic/model/PieceFields.h"
#include "logic/syntax/Lexer.h"

#include <algorithm>

namespace kiln::logic {
namespace {

bool isName(const std::string& text)
{
    const Token first = tokenize(text).front();
    return first.kind == Token::Kind::Word && first.text == text && !isReserved(text);
}

/// A sensor's name would hide a property of the same name from tests.
bool isTaken(const BrickGraph& graph, PieceKind kind, const std::string& name)
{
    if (kind == PieceKind::Sensor)
        return graph.findNamed(kind, name) || graph.findNamed(PieceKind::Property, name)
               || namesUsedBy(graph, graph.inOrder()).contains(name);
    return graph.findNamed(kind, name) || (kind == PieceKind::Property && graph.findNamed(PieceKind::Sensor, name));
}

void replaceText(Piece& piece, std::string_view field, const std::string& from, const std::string& to)
{
    if (textArgument(piece, field) == from)
        setArgument(piece, field, termFor(to));
}

void followProperty(Piece& user, const Piece& property, const std::string& name)
{
    const bool isGameWide = property.propertyKind == PropertySyntax::Kind::GameWide;
    const std::string_view owner = isGameWide ? "game" : "self";
    visitTerms(user.term, [&](Term& term) {
        const bool isMember = term.kind == Term::Kind::Member && term.parts.front().isWord(owner);
        if (term.name == property.name && (isMember || (term.kind == Term::Kind::Name && !isGameWide)))
            term.name = name;
    });
    const bool namesProperty = user.isEnd() && (user.type() == "Property" || user.type() == "Random");
    if (namesProperty && isGameWide)
        replaceText(user, "name", "game." + property.name, "game." + name);
    if (const Term* target = findArgument(user, "target"); target ? !target->isWord(owner) : isGameWide)
        return;
    if (namesProperty)
        replaceText(user, "name", property.name, name);
    replaceText(user, "field", "properties." + property.name, "properties." + name);
}

void followRename(Piece& user, PieceIndex index, const Piece& renamed, const std::string& name)
{
    const Term* target = findArgument(user, "target");
    const bool isOwn = !target || target->isWord("self");
    if (renamed.kind == PieceKind::Property) {
        followProperty(user, renamed, name);
    } else if (std::ranges::count(user.sensors, index) > 0) {
        visitTerms(user.term, [&](Term& term) { term.name = term.isWord(renamed.name) ? name : term.name; });
    } else if (renamed.kind == PieceKind::Actuator && user.type() == "Actuator") {
        replaceText(user, "name", renamed.name, name);
    } else if (renamed.kind == PieceKind::State && user.type() == "State" && isOwn) {
        for (const char* field : {"set", "add", "remove", "toggle"})
            replaceText(user, field, renamed.name, name);
    }
}

/// Actuators act in the order of the text, which has to stay as it is.
void nameInPlace(BrickGraph& graph, PieceIndex end, const std::string& name)
{
    const Passage home = graph.passages[graph.passageOf(end)];
    const std::vector<PieceIndex> beside = graph.piecesIn(home);
    graph.pieces[end].name = name;
    if (home.piece == end)
        return;
    const bool isActuator = graph.pieces[end].kind == PieceKind::Actuator;
    const auto first = std::ranges::find(beside, home.piece) + 1;
    const bool goesBelow = isActuator && beside.back() == end && *first != end;
    for (auto earlier = first; isActuator && !goesBelow && *earlier != end; ++earlier)
        ensureName(graph, *earlier);
    graph.insertPassage(graph.passageOf(home.piece) + (goesBelow ? 1 : 0),
                        {.piece = end, .group = home.group, .folded = home.folded}, !goesBelow);
}

} // namespace

std::string freeName(const BrickGraph& graph, PieceKind kind, const std::string& stem)
{
    std::string name = stem;
    for (int number = 2; isReserved(name) || isTaken(graph, kind, name); ++number)
        name = concat(stem, number);
    return name;
}

Result<> renamePiece(BrickGraph& graph, PieceIndex index, const std::string& name)
{
    const Piece before = graph.pieces[index];
    if (before.kind == PieceKind::Controller || name == before.name) {
        graph.pieces[index].name = name;
        return {};
    }
    if (!isName(name))
        return Error{{},
                     concat("'", name, "' cannot be a name: use letters, digits and _, and no word of the language")};
    if (isTaken(graph, before.kind, name))
        return Error{{}, concat("the name '", name, "' is already in use")};
    if (before.name.empty()) {
        nameInPlace(graph, index, name);
        return {};
    }
    graph.pieces[index].name = name;
    for (const PieceIndex user : graph.inOrder())
        followRename(graph.pieces[user], index, before, name);
    return {};
}

void ensureName(BrickGraph& graph, PieceIndex end)
{
    const Piece& piece = graph.pieces[end];
    if (!piece.name.empty())
        return;
    const std::string stem = lowerCase(piece.type());
    nameInPlace(graph, end, freeName(graph, piece.kind, isName(stem) ? stem : "brick"));
}

std::set<std::string> namesUsedBy(const BrickGraph& graph, const std::vector<PieceIndex>& pieces)
{
    std::set<std::string> names;
    for (const PieceIndex index : pieces) {
        const Piece& piece = graph.pieces[index];
        visitTerms(piece.term, [&names](const Term& term) {
            if (term.kind == Term::Kind::Name || term.kind == Term::Kind::Member)
                names.insert(term.name);
        });
        const bool namesProperty = piece.term.name == "Property" || piece.term.name == "Random";
        for (const char* field : {namesProperty ? "name" : "field", "log", "frame_property"}) {
            if (const std::optional<std::string> text = textArgument(piece, field))
                names.insert(text->substr(text->rfind('.') + 1));
        }
    }
    return names;
}

} // namespace kiln::logic
