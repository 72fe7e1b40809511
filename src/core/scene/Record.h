#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/Value.h"
#include "core/scene/ObjectKey.h"

#include <span>

namespace kiln {

/// The values that a file gives for one object, material or project, with the comments typed beside them.
/// What it leaves out has its default.
class Record {
public:
    struct Entry {
        FieldKey key;
        Value value;  ///< Of a component's own key: `true`.
        int line = 0; ///< Where the value's text began when it was read; 0 if it was added since.
    };

    /// Comments outlive their key's value, so that resetting a field loses no words. Each includes its '#'.
    struct Comment {
        FieldKey key; ///< Empty for the table's header.
        StringList above;
        std::string beside;
    };

    Record() = default;
    Record(std::initializer_list<Entry> entries) : m_entries(entries) {}

    /// In no particular order.
    std::span<const Entry> entries() const { return m_entries; }
    const Value* find(FieldKey key) const;
    /// The key's line, or else that of another key in its group, or else 0.
    int lineOf(FieldKey key) const;

    /// Whether any key is in the group. This is what it means for an object to have a component.
    bool hasGroup(Name group) const;

    void add(Entry entry) { m_entries.push_back(std::move(entry)); } ///< The key must be new.

    /// Sets a value or, given none, removes it. Returns what was there.
    std::optional<Value> exchange(FieldKey key, std::optional<Value> value);

    std::span<const Comment> comments() const { return m_comments; }
    Comment& commentFor(FieldKey key);

private:
    std::vector<Entry> m_entries;
    std::vector<Comment> m_comments;
};

} // namespace kiln
