#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"
#include "core/reflect/AssetKind.h"
#include "core/reflect/Value.h"

#include <functional>

namespace kiln {

/// What a field means beyond its type. It picks the inspector's editor and what `kiln check` follows.
enum class FieldHint {
    None,
    Color,      ///< Linear RGB or RGBA.
    Code,       ///< Several lines of text.
    Key,        ///< The name of a key or button.
    Clip,       ///< The name of an animation in the object's model.
    Expression, ///< A logic expression, written without quotes in logic text.
    Object,     ///< The name of another object.
    Property,   ///< The name of a property of the object that the sibling field `object` names.
};

/// One field of a component, a brick or a settings file.
struct FieldInfo {
    /// Makes a field matter only while a sibling has one of some texts as its value.
    struct Condition {
        Name field;
        StringList values;
    };

    Name name;
    Value::Type type = Value::Type::Bool;
    Value defaultValue;
    std::string doc;
    std::string unit;
    std::string heading; ///< Begins a group of fields, which lasts until the next heading.
    FieldHint hint = FieldHint::None;
    AssetKind asset = AssetKind::None;
    StringList choices;                              ///< If any, the field is a String that is one of these.
    std::optional<double> min, max;                  ///< Values beyond these are refused.
    std::optional<std::pair<double, double>> slider; ///< The useful range; typing may go beyond it.
    std::optional<Condition> relevantWhen;
    bool alwaysWritten = false; ///< Files keep it even at its default, since they make little sense without it.

    /// `instance` points to the type that has this field. `set` takes only what coerce() returned.
    std::function<Value(const void* instance)> get;
    std::function<void(void* instance, const Value& value)> set;
    /// Set for a brick's field that may be worked out in play. Gives the place where the instance keeps the formula.
    std::function<void*(void* instance)> formula;

    /// Converts to the field's exact type and checks limits and choices.
    /// The error has no location, and its message follows the field's name: "needs a number, not 'far'".
    Result<Value> coerce(const Value& value) const;
};

/// The one description of a type, from which files, the inspector, logic text and the manual are made.
struct TypeInfo {
    Name name;
    std::string doc;
    std::vector<FieldInfo> fields;

    bool required = false; ///< Every object has this component.
    bool bareKeys = false; ///< Files spell its fields without the type's name: `name`, not `Identity.name`.

    Location source; ///< Where a project declares it. Empty for Kiln's own.

    /// Set for a type whose fields override values from elsewhere, so that a field set to its default differs
    /// from one left out. Gives the instance's mask, in which bit i says that field i was set.
    std::function<std::uint64_t&(void* instance)> assignedMask;

    const FieldInfo* find(Name field) const;
    StringList fieldNames() const;

    /// Sets one of this type's fields to a coerced value or, given none, back to its default.
    void assign(void* instance, const FieldInfo& field, const Value* value) const;
    /// False only for an overriding field that is not set.
    bool isAssigned(const void* instance, const FieldInfo& field) const;

private:
    std::uint64_t bitOf(const FieldInfo& field) const;
};

} // namespace kiln
