#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Logic {
    StringList sets;
    StringList off;
    StringList startStates;
    std::string text;

    static void describe(TypeBuilder<Logic>& type)
    {
        type.name("Logic").bareKeys().doc("The rules that the object follows in play.");
        type.field("logic_sets", &Logic::sets).asset(AssetKind::Logic).doc("Files of rules that objects share.");
        type.field("logic_sets_off", &Logic::off)
            .asset(AssetKind::Logic)
            .doc("Those of its sets that do not run until a LogicSet actuator switches them on.");
        type.field("start_states", &Logic::startStates)
            .doc("Each text that has any of these states starts in them, and not in its first.");
        type.field("logic", &Logic::text).hint(FieldHint::Code).doc("The object's own rules.");
    }
};

} // namespace kiln
