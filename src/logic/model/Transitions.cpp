#include "logic/model/Transitions.h"

#include "logic/model/BrickText.h"
#include "logic/model/PieceFields.h"

namespace kiln::logic {

std::vector<StateChangeOf> stateChangesOf(const Piece& piece)
{
    std::vector<StateChangeOf> changes;
    const Term* target = findArgument(piece, "target");
    if (piece.kind != PieceKind::Actuator || piece.term.name != "State" || (target && target->name != "self"))
        return changes;
    for (const char* how : {"set", "add", "remove", "toggle"}) {
        if (std::optional<std::string> state = textArgument(piece, how))
            changes.push_back({how, std::move(*state)});
    }
    return changes;
}

std::vector<Transition> transitionsOf(const BrickGraph& graph)
{
    std::vector<Transition> transitions;
    const std::vector<std::optional<PieceIndex>> states = graph.statesOfPassages();
    for (std::size_t at = 0; at < states.size(); ++at) {
        const PieceIndex rule = graph.passages[at].piece;
        for (const PieceIndex actuator : graph.pieces[rule].actuators) {
            for (StateChangeOf& change : stateChangesOf(graph.pieces[actuator])) {
                std::optional<RuleSyntax> running = runningRule(graph, graph.pieces[rule]);
                if (!running || graph.pieces[actuator].muted)
                    continue;
                running->actuators.clear();
                transitions.push_back({states[at] ? graph.pieces[*states[at]].name : std::string(), std::move(change),
                                       printOnOneLine(*running), rule});
            }
        }
    }
    return transitions;
}

} // namespace kiln::logic
