#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/TypeBuilder.h"

namespace kiln {
class Object;
}

namespace kiln::net {

struct Networked {
    bool transform = true;
    StringList properties{"*"};
    StringList fields{"*"};
    bool predict = true;
    bool local = false;

    /// Its own, or else the nearest above it, or else the defaults.
    static const Networked& of(const Object& object);

    /// A bone carries what is attached to it on each machine.
    static bool sharesPose(const Object& object);

    /// Whether a guest is to have the host's value. A Transform goes another way, and code never goes.
    bool shares(FieldKey key) const;

    static void describe(TypeBuilder<Networked>& type);
};

} // namespace kiln::net
