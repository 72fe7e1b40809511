#include "logic/model/Mistakes.h"

#include "core/base/Text.h"
#include "logic/CheckLogic.h"
#include "logic/model/BrickText.h"
#include "logic/model/PieceFields.h"
#include "logic/model/Surroundings.h"
#include "logic/syntax/Lexer.h"
#include "logic/syntax/Printer.h"

#include <algorithm>
#include <map>

namespace kiln::logic {
namespace {

std::string lineFor(const BrickGraph& graph, const Piece& piece)
{
    if (piece.muted)
        return {};
    if (piece.kind == PieceKind::State)
        return concat("state ", spell(piece.name), " {}");
    if (piece.kind == PieceKind::Property)
        return std::string(trim(print(Syntax{{{PropertySyntax{piece.name, piece.term, piece.propertyKind}}}})));
    if (piece.isEnd())
        return concat(nameOf(static_cast<BrickKind>(piece.kind)), ' ', spell(piece.name), " = ", print(piece.term));
    const std::optional<RuleSyntax> rule = runningRule(graph, piece);
    return rule ? printOnOneLine(*rule) : std::string();
}

/// The compiler tells only the line of a fault, so it is given a text with a line for each piece.
void addCompilerErrors(BrickGraph graph, std::vector<Mistake>& mistakes)
{
    const std::vector<PieceIndex> order = graph.inOrder();
    for (const PieceIndex index : order) {
        if (Piece& piece = graph.pieces[index]; piece.isEnd() && piece.name.empty())
            piece.name = concat("__brick_", index);
    }
    std::string text;
    for (const PieceIndex index : order)
        text += lineFor(graph, graph.pieces[index]) + '\n';
    for (Error& error : checkLogic(text, {{}, 1})) {
        const std::size_t line = std::clamp<std::size_t>(error.location.line, 1, order.size());
        mistakes.push_back({order[line - 1], Severity::Error, std::move(error.message)});
    }
}

std::string looseEndOf(const Piece& piece, bool isWired)
{
    if (piece.isEnd() && !isWired)
        return concat("this ", nameOf(static_cast<BrickKind>(piece.kind)), " is wired to nothing");
    if (piece.kind != PieceKind::Controller)
        return {};
    if (piece.sensors.empty())
        return "no sensor is wired to this controller";
    const bool mayActItself =
        findFieldOf(piece, "function") || !descriptionOf(piece) || descriptionOf(piece)->source.line > 0;
    return piece.actuators.empty() && (piece.hasFormula() || !mayActItself) ? "this controller is wired to no actuator"
                                                                            : "";
}

std::string missingBodyOf(const Piece& sensor, const Surroundings& surroundings)
{
    const Term* target = findArgument(sensor, "target");
    if (!target || target->name == "self")
        return surroundings.ownerHas("Body") ? "" : "this object has no Body, so it touches nothing";
    const bool isNamed = target->kind == Term::Kind::Call && target->name == "object" && target->parts.size() == 1;
    const std::string* name = isNamed ? target->parts.front().literal.getIf<std::string>() : nullptr;
    if (name && !surroundings.namedObjectHas(*name, "Body"))
        return concat("'", *name, "' has no Body, so it touches nothing");
    return {};
}

std::string futilityOf(const Piece& piece, const Surroundings& surroundings)
{
    if (piece.kind == PieceKind::Sensor && piece.term.name == "Collision")
        return missingBodyOf(piece, surroundings);
    const bool sends = piece.kind == PieceKind::Actuator && piece.term.name == "Message";
    const std::optional<std::string> subject = sends ? textArgument(piece, "subject") : std::nullopt;
    if (!subject || surroundings.isHeard(*subject))
        return {};
    const Surroundings::Names& others = surroundings.heardSubjects();
    return concat("nobody hears the message '", *subject, "'",
                  didYouMean(*subject, StringList(others.begin(), others.end())));
}

} // namespace

std::vector<Mistake> findMistakes(const BrickGraph& graph, const Surroundings& surroundings)
{
    std::vector<Mistake> mistakes;
    addCompilerErrors(graph, mistakes);
    const std::vector<PieceIndex> order = graph.inOrder();
    std::vector<std::size_t> ranks(graph.pieces.size());
    PieceSet wired;
    for (std::size_t at = 0; at < order.size(); ++at) {
        const Piece& piece = graph.pieces[order[at]];
        ranks[order[at]] = at;
        wired.insert(piece.sensors.begin(), piece.sensors.end());
        wired.insert(piece.actuators.begin(), piece.actuators.end());
    }
    for (const PieceIndex index : order) {
        const Piece& piece = graph.pieces[index];
        if (piece.muted)
            continue;
        for (const std::string& message : {looseEndOf(piece, wired.contains(index)), futilityOf(piece, surroundings)}) {
            if (!message.empty())
                mistakes.push_back({index, Severity::Warning, message});
        }
    }
    std::ranges::stable_sort(mistakes, {}, [&ranks](const Mistake& mistake) { return ranks[mistake.piece]; });
    return mistakes;
}

} // namespace kiln::logic
