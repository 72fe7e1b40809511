#pragma once

#include "logic/model/BrickGraph.h"

// Taking pieces from one text to another.

namespace kiln::logic {

/// Adds the rules of the chosen states, and all that is wired to the chosen rules.
PieceSet withWholeRules(const BrickGraph& graph, PieceSet chosen);

/// These pieces and the wires among them, with the states that they are in or lead to, and the properties that they
/// use.
BrickGraph excerptOf(const BrickGraph& graph, PieceSet chosen);

/// Removes withWholeRules(chosen), but for the bricks and properties that the remaining rules use.
void removeWholeRules(BrickGraph& graph, const PieceSet& chosen);

/// Adds the pieces of an excerpt, and returns them. A brick whose name is taken gets another. A state that is there
/// already gains the rules, and a property that is keeps its value.
std::vector<PieceIndex> insertExcerpt(BrickGraph& graph, BrickGraph excerpt);

} // namespace kiln::logic
