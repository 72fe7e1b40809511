#pragma once

#include "core/components/ComponentRegistry.h"

namespace kiln {

/// A field or a property of an object, or one number of it, as typed: "Light.color", "Transform.position.z",
/// "properties.score".
struct FieldPath {
    FieldKey key;
    ComponentField place; ///< Null for a property.
    std::optional<int> axis;

    /// The error has no location, and suggests a name.
    static Result<FieldPath> parse(std::string_view text);

    /// Whether writing one changes the other.
    bool overlaps(const FieldPath& other) const
    {
        return key == other.key && (!axis || !other.axis || axis == other.axis);
    }
};

/// The error has no location, and suggests a name.
Result<const FieldInfo*> findField(const TypeInfo& type, std::string_view name);

/// 0 to 3 for "x", "y", "z" and "w", or "r", "g", "b" and "a".
std::optional<int> findAxis(std::string_view name);

/// How many numbers a value of the type has: 0 unless it is a number or a vector.
int countNumbers(Value::Type type);

} // namespace kiln
