#pragma once

#include "logic/model/BrickGraph.h"

namespace kiln::logic {

/// One field of a State actuator.
struct StateChangeOf {
    std::string how; ///< "set", "add", "remove" or "toggle".
    std::string state;
};

/// None unless the piece is a State actuator that works on its own text.
std::vector<StateChangeOf> stateChangesOf(const Piece& piece);

struct Transition {
    std::string from; ///< Empty for a rule outside any state.
    StateChangeOf change;
    std::string condition; ///< As the text spells it.
    PieceIndex rule = 0;
};

/// Of the rules that run, in the order of the text.
std::vector<Transition> transitionsOf(const BrickGraph& graph);

} // namespace kiln::logic
