#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Solver {
    int steps = 1;
    int iterations = 10;

    static void describe(TypeBuilder<Solver>& type)
    {
        type.name("Solver").doc("Trades time for exactness in physics. The scene's first one that is awake counts.");
        type.field("steps", &Solver::steps).range(1, 16).doc("For each tick. With more, fast bodies sink in less.");
        type.field("iterations", &Solver::iterations).range(1, 200).doc("For each step. With more, stacks are firmer.");
    }
};

} // namespace kiln
