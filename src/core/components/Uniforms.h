#pragma once

#include "core/reflect/TypeBuilder.h"

#include <vector>

namespace kiln {

/// One object's own values for the uniforms of its shaders. Files and logic spell them `uniforms.NAME`.
struct Uniforms {
    struct Entry {
        Name name;
        Value value; ///< A flag, a number, a vector, or the path of an image.
    };

    std::vector<Entry> entries;

    const Value* find(Name name) const;
    /// Given no value, removes it.
    void set(Name name, const Value* value);

    /// Fails unless some uniform could take the value.
    static Result<Value> check(Name name, const Value& value);

    static void describe(TypeBuilder<Uniforms>& type)
    {
        type.name("Uniforms").bareKeys().doc("`uniforms.NAME` gives a uniform a value for this object alone.");
    }
};

} // namespace kiln
