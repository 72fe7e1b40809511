#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Identity {
    std::string name;
    StringList tags;

    static void describe(TypeBuilder<Identity>& type)
    {
        type.name("Identity").required().bareKeys().doc("How people, logic and HUDs refer to the object.");
        type.field("name", &Identity::name).doc("Need not be unique.");
        type.field("tags", &Identity::tags).doc("The groups that the object belongs to.");
    }
};

} // namespace kiln
