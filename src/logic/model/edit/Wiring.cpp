#include "logic/model/edit/Wiring.h"

#include "core/base/Text.h"
#include "logic/model/Formulas.h"
#include "logic/model/PieceFields.h"
#include "logic/model/edit/PieceEdits.h"
#include "logic/model/edit/PieceNames.h"

#include <algorithm>

namespace kiln::logic {
namespace {

void addSensorTo(Piece& controller, PieceIndex sensor)
{
    const std::string type = controller.type();
    controller.sensors.push_back(sensor);
    const std::size_t count = controller.sensors.size();
    if (type == "Condition" && controller.hasFormula()) {
        if (controller.term.operators.front() != Operator::And)
            controller.term = {.kind = Term::Kind::Chain, .parts = {controller.term}};
        controller.term.operators.push_back(Operator::And);
        controller.term.parts.push_back(formulaInput(count - 1));
    } else if (controller.hasFormula() || (type == "Or" && count == 2)) {
        setControllerType(controller, type);
    }
}

void removeSensorFrom(Piece& controller, PieceIndex sensor)
{
    const std::string type = controller.type();
    const std::size_t gone = std::ranges::find(controller.sensors, sensor) - controller.sensors.begin();
    std::erase(controller.sensors, sensor);
    if (!controller.hasFormula())
        return;
    controller.term = fillInputs(controller.term, [gone](std::size_t at) {
                          return at == gone ? std::nullopt : std::optional(formulaInput(at > gone ? at - 1 : at));
                      }).value_or(Term());
    if (type == "Or")
        setControllerType(controller, type);
}

/// The controller, and the sensor or actuator.
std::pair<PieceIndex, PieceIndex> endsOfWire(const BrickGraph& graph, PieceIndex from, PieceIndex to)
{
    return graph.pieces[from].kind == PieceKind::Controller ? std::pair(from, to) : std::pair(to, from);
}

} // namespace

Result<> checkWire(const BrickGraph& graph, PieceIndex from, PieceIndex to)
{
    const Piece& source = graph.pieces[from];
    const Piece& sink = graph.pieces[to];
    if (!sink.isBrick() || source.kind >= sink.kind)
        return Error{{}, "a wire leads from a sensor to a controller, or on to an actuator"};
    if (std::ranges::count(sink.sensors, from) + std::ranges::count(source.actuators, to) > 0)
        return Error{{}, "these are already wired"};
    return {};
}

void addWire(BrickGraph& graph, PieceIndex from, PieceIndex to)
{
    if (graph.pieces[from].isEnd() && graph.pieces[to].isEnd()) {
        const std::vector<PieceIndex> rules = graph.rulesOf(from);
        const PieceIndex gate =
            addPiece(graph, starterBrick(PieceKind::Controller, "And"), rules.empty() ? from : rules.back());
        if (const auto left = graph.pieces[from].place, right = graph.pieces[to].place; left && right)
            graph.pieces[gate].place = (*left + *right) / 2;
        addWire(graph, from, gate);
        addWire(graph, gate, to);
        return;
    }
    const auto [rule, end] = endsOfWire(graph, from, to);
    const std::size_t home = graph.passageOf(end);
    if (graph.pieces[end].name.empty() && graph.passages[home].piece == end) {
        const Notes notes = graph.takePassage(home).notes;
        StringList& above = graph.passages[graph.passageOf(rule)].notes.above;
        std::ranges::copy(notes.above, std::back_inserter(above));
        if (!notes.beside.empty())
            above.push_back(notes.beside);
    } else {
        ensureName(graph, end);
    }
    if (end == from)
        addSensorTo(graph.pieces[rule], end);
    else
        graph.pieces[rule].actuators.push_back(end);
}

void removeWire(BrickGraph& graph, PieceIndex from, PieceIndex to)
{
    const auto [rule, end] = endsOfWire(graph, from, to);
    Piece& controller = graph.pieces[rule];
    if (std::ranges::count(end == from ? controller.sensors : controller.actuators, end) == 0)
        return;
    if (end == from)
        removeSensorFrom(controller, end);
    else
        std::erase(controller.actuators, end);
    if (graph.pieces[end].name.empty()) {
        const std::size_t home = graph.passageOf(rule);
        graph.insertPassage(home + (end == from ? 0 : 1),
                            {.piece = end, .group = graph.passages[home].group, .folded = graph.passages[home].folded},
                            end == from);
    }
}

/// An `or` of fewer than two sensors has no spelling but `run Or()`.
void setControllerType(Piece& controller, const std::string& type)
{
    const std::size_t count = controller.sensors.size();
    if (type == "And" || (type == "Or" && count > 1))
        controller.term = joinInputs(type == "And" ? Operator::And : Operator::Or, count);
    else
        controller.term = starterBrick(PieceKind::Controller, type).term;
}

Result<> setFormula(Piece& controller, std::string_view text)
{
    Result<Term> formula = parseExpression(text);
    if (!formula)
        return formula.error();
    std::set<std::int64_t> used;
    bool isValid = true;
    visitTerms(std::as_const(*formula), [&](const Term& term) {
        const auto* number = term.literal.getIf<std::int64_t>();
        if (number && *number >= 1 && *number <= std::ssize(controller.sensors))
            used.insert(*number);
        else if (!term.isLogical())
            isValid = false;
    });
    if (!isValid || used.size() != controller.sensors.size()) {
        return Error{{},
                     concat("a condition joins the number of each sensor, from 1 to ", controller.sensors.size(),
                            ", with 'and', 'or' and 'not'")};
    }
    controller.term = std::move(*formula);
    return {};
}

} // namespace kiln::logic
