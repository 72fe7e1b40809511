#pragma once

#include "core/base/Text.h"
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

    std::string explain(BrickCall& call, const Subject& subject) const
    {
        call.owner = subject.owner;
        const std::optional<Expression> left = test.leftSide();
        const Operand value = left ? left->evaluate(subject.target, call) : Failure();
        if (const auto* whole = std::get_if<std::int64_t>(&value))
            return concat("its left side is ", *whole);
        const auto* number = std::get_if<double>(&value);
        return number ? concat("its left side is ", static_cast<float>(*number)) : "";
    }
};

} // namespace kiln::logic
