#pragma once

#include "core/base/Result.h"
#include "core/components/ComponentRegistry.h"

namespace kiln {
class Object;
}

namespace kiln::logic {
struct Function;
}

namespace kiln::script {

struct Datum;

/// Something of an object that a module reads or writes, with its name looked up.
struct ValueKey {
    enum class Kind {
        Unknown,
        Stored,    ///< A property, a uniform or a field.
        Component, ///< Whether the object has it.
        Position,  ///< In the world.
        Rotation,
        Attribute, ///< Any other of logic's, which cannot be written.
    };

    Kind kind = Kind::Unknown;
    std::string text;
    FieldKey key;
    bool isProperty = false;
    const ComponentType* component = nullptr;
    const logic::Function* attribute = nullptr;

    /// Any thread may call these. A number stands for one text for the life of the process, and is -1 if there are
    /// too many.
    static int numberOf(std::string_view text);
    /// Null for what numberOf() has not given.
    static const ValueKey* find(int number);

    /// After components have come or gone.
    static void lookUpAgain();

    /// Whether a live object has it.
    bool isOn(const Object& object) const;
    /// Why it is Unknown.
    Error unknown() const;
    /// What `datum` is stored as. Empty removes a property or a component, and resets a field.
    Result<std::optional<Value>> accept(const Datum& datum) const;
};

} // namespace kiln::script
