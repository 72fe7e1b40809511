#pragma once

#include "core/scene/Record.h"

namespace kiln {
struct TypeInfo;
}

namespace kiln::merging {

/// Both null, or equal.
inline bool sameValue(const Value* a, const Value* b)
{
    return a && b ? *a == *b : a == b;
}

/// Compares the versions of one Record by what they mean, however they are spelt.
class RecordMeaning {
public:
    /// For keys that mean nothing to Kiln.
    RecordMeaning() = default;
    static RecordMeaning ofSettings(const TypeInfo& type);
    /// A version that does not exist is null.
    static RecordMeaning ofObject(std::initializer_list<const Record*> versions);

    bool isObject() const { return m_isObject; }
    /// What such an object leaves out comes from a prefab, so it is no default and no removal.
    bool isInstance() const { return m_isInstance; }
    /// Whether having the group says something by itself, as with `Light = {}`.
    bool isComponent(Name group) const;

    /// The record's value, or else what leaving it out stands for, or else null.
    const Value* valueIn(const Record& record, FieldKey key) const;
    /// The fields whose values differ, and the own keys of the components that only one has.
    std::vector<FieldKey> differences(const Record& a, const Record& b) const;

private:
    const TypeInfo* m_settings = nullptr;
    bool m_isObject = false;
    bool m_isInstance = false;
};

/// All the words, in any order.
bool sameComments(const Record& a, const Record& b);

} // namespace kiln::merging
