#pragma once

#include "core/scene/Edit.h"

#include <functional>

class QString;

namespace kiln {

/// What a section of the inspector shows and changes: some objects, or a material file.
class ValueSource {
public:
    /// Makes a new value from the present one, so that one part of a vector can change alone. Empty resets it.
    using Change = std::function<std::optional<Value>(const Value& present)>;

    virtual ~ValueSource() = default;

    /// The value in effect; of several objects, the active one's. Empty if there is no such key.
    virtual std::optional<Value> value(FieldKey key) const = 0;
    /// Whether resetting the key would change anything.
    virtual bool isChanged(FieldKey key) const = 0;
    /// Whether the objects differ in it.
    virtual bool isMixed(FieldKey /*key*/) const { return false; }
    /// The active object, if the values are objects'.
    virtual ObjectId object() const { return {}; }

    /// Makes the change as an undo step named `label`.
    virtual void apply(const QString& label, FieldKey key, const Change& change) const = 0;

    /// Called when a drag has been taken back, with what value() gave before it.
    virtual void dragCancelled(FieldKey /*key*/, const Value& /*before*/) const {}
};

} // namespace kiln
