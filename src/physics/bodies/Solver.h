#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Solver {
    int steps = 1;
    int iterations = 10;
    // Bullet's own would put a body to sleep that slides at 0.8 m/s.
    float sleepSpeed = 0.05f;
    float sleepSpin = 5.73f;

    static void describe(TypeBuilder<Solver>& type)
    {
        type.name("Solver").doc("Trades time for exactness in physics. The scene's first one that is awake counts.");
        type.field("steps", &Solver::steps).range(1, 16).doc("For each tick. With more, fast bodies sink in less.");
        type.field("iterations", &Solver::iterations).range(1, 200).doc("For each step. With more, stacks are firmer.");
        type.field("sleep_speed", &Solver::sleepSpeed)
            .min(0)
            .unit("m/s")
            .doc("A body that is slower than this and than `sleep_spin` for 2 s stops until it is disturbed.");
        type.field("sleep_spin", &Solver::sleepSpin).min(0).unit("deg/s").doc("See `sleep_speed`.");
    }
};

} // namespace kiln
