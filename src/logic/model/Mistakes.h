#pragma once

#include "core/base/Diagnostics.h"
#include "logic/model/BrickGraph.h"

namespace kiln::logic {

class Surroundings;

struct Mistake {
    PieceIndex piece = 0;
    Severity severity = Severity::Warning; ///< An error stops the whole text, or will once the brick is wired.
    std::string message;

    bool operator==(const Mistake&) const = default;
};

/// What the compiler would refuse, and what would run but do nothing, in the order of the text. Muted bricks pass.
std::vector<Mistake> findMistakes(const BrickGraph& graph, const Surroundings& surroundings);

} // namespace kiln::logic
