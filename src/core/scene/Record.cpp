#include "core/scene/Record.h"

#include <algorithm>
#include <utility>

namespace kiln {

const Value* Record::find(FieldKey key) const
{
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    return found == m_entries.end() ? nullptr : &found->value;
}

int Record::lineOf(FieldKey key) const
{
    int line = 0;
    for (const Entry& entry : m_entries) {
        if (entry.key == key && entry.line > 0)
            return entry.line;
        if (line == 0 && !key.group.empty() && entry.key.group == key.group)
            line = entry.line;
    }
    return line;
}

bool Record::hasGroup(Name group) const
{
    return std::ranges::any_of(m_entries, [group](const Entry& entry) { return entry.key.group == group; });
}

std::optional<Value> Record::exchange(FieldKey key, std::optional<Value> value)
{
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    if (found == m_entries.end()) {
        if (value)
            add({key, std::move(*value)});
        return std::nullopt;
    }
    Value previous = std::move(found->value);
    if (value)
        found->value = std::move(*value);
    else
        m_entries.erase(found);
    return previous;
}

Record::Comment& Record::commentFor(FieldKey key)
{
    const auto found = std::ranges::find(m_comments, key, &Comment::key);
    return found != m_comments.end() ? *found : m_comments.emplace_back(Comment{key});
}

} // namespace kiln
