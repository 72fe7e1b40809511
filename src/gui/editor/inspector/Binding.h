#pragma once

#include "core/reflect/TypeInfo.h"
#include "gui/editor/DisplayName.h"
#include "gui/editor/inspector/ValueSource.h"

#include <QString>

#include <memory>

namespace kiln {

class Workspace;

/// One value that the inspector edits: what it is, where it lives, and how a change becomes an undo step.
struct Binding {
    Workspace* workspace = nullptr;
    std::shared_ptr<const ValueSource> source;
    FieldKey key;
    FieldInfo field; ///< Made up for a property or a uniform.
    QString label;

    /// Of the field's type, or a number if that is one.
    Value value() const;
    /// Whether the field matters, given its siblings.
    bool isRelevant() const;
    /// What a new file for it is named after: the active object, which may be one that only the game has.
    std::string ownerName() const;

    /// `change` is given values as value() gives them.
    void change(const ValueSource::Change& change) const;
    void set(const std::optional<Value>& value) const;
    /// For a file. Given none, it resets a path that was changed, and otherwise overrides the one that is inherited.
    void setPath(const QString& path) const;

private:
    Value fitted(const std::optional<Value>& value) const;
};

} // namespace kiln
