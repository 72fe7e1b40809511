#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

struct ExpressionSensor {
    Expression test;

    static void describe(TypeBuilder<ExpressionSensor>& type)
    {
        type.name("Expression").doc("The long form of a test such as `score < 10`, for when that needs options.");
        type.field("test", &ExpressionSensor::test)
            .hint(FieldHint::Expression)
            .doc("Positive while this is true or not zero. Its names are the target's, and `self` is the owner.");
    }

    void link(Linker& linker)
    {
        test = linker.compile("test", Linker::Reads::Target);
        linker.markAsTest();
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        call.owner = probe.owner;
        return {.positive = truthOf(test.evaluate(probe.target, call), call)};
    }
};

} // namespace kiln::logic
