#pragma once

#include "logic/brick/Circuit.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

struct ExpressionController {
    Expression test;

    static void describe(TypeBuilder<ExpressionController>& type)
    {
        type.name("Expression").doc("Works out an expression whenever one of its sensors triggers, and only then.");
        type.field("test", &ExpressionController::test)
            .hint(FieldHint::Expression)
            .doc("Positive if true or not zero. A name is one of the rule's sensors, or else a property.");
    }

    void link(Linker& linker) { test = linker.compile("test"); }

    void control(Circuit& circuit) const
    {
        circuit.decideEach([this](BrickCall& call, Object owner) { return truthOf(test.evaluate(owner, call), call); });
    }
};

} // namespace kiln::logic
