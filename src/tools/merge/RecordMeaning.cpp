#include "tools/merge/RecordMeaning.h"

#include "core/components/ComponentRegistry.h"
#include "core/components/PrefabLink.h"
#include "core/formats/MergeConflict.h"

#include <algorithm>

namespace kiln::merging {
namespace {

StringList sortedComments(const Record& record)
{
    StringList lines;
    for (const Record::Comment& comment : record.comments()) {
        lines.insert(lines.end(), comment.above.begin(), comment.above.end());
        if (!comment.beside.empty())
            lines.push_back(comment.beside);
    }
    std::ranges::sort(lines);
    return lines;
}

} // namespace

RecordMeaning RecordMeaning::ofSettings(const TypeInfo& type)
{
    RecordMeaning meaning;
    meaning.m_settings = &type;
    return meaning;
}

RecordMeaning RecordMeaning::ofObject(std::initializer_list<const Record*> versions)
{
    RecordMeaning meaning;
    meaning.m_isObject = true;
    meaning.m_isInstance = std::ranges::any_of(versions, [](const Record* record) {
        return record && (record->find(PrefabLink::prefabKey) || record->find(PrefabLink::overridesKey));
    });
    return meaning;
}

bool RecordMeaning::isComponent(Name group) const
{
    const FieldKey own = FieldKey::component(group);
    if (!m_isObject || group.empty() || group == MergeConflict::group || own.isProperty() || own.isUniform())
        return false;
    const ComponentType* component = ComponentRegistry::instance().find(group);
    return !component || !component->type->required;
}

const Value* RecordMeaning::valueIn(const Record& record, FieldKey key) const
{
    if (const Value* own = record.find(key))
        return own;
    if (m_settings) {
        const FieldInfo* field = m_settings->find(key.text());
        return field ? &field->defaultValue : nullptr;
    }
    if (!m_isObject || m_isInstance)
        return nullptr;
    const auto [component, field] = ComponentRegistry::instance().find(key);
    return field && !component->type->assignedMask ? &field->defaultValue : nullptr;
}

std::vector<FieldKey> RecordMeaning::differences(const Record& a, const Record& b) const
{
    std::vector<FieldKey> keys;
    const auto add = [&keys](FieldKey key) {
        if (std::ranges::find(keys, key) == keys.end())
            keys.push_back(key);
    };
    for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        for (const Record::Entry& entry : one->entries()) {
            if (!other->hasGroup(entry.key.group) && isComponent(entry.key.group))
                add(FieldKey::component(entry.key.group));
            if (!entry.key.isComponent() && !sameValue(&entry.value, valueIn(*other, entry.key)))
                add(entry.key);
        }
    }
    return keys;
}

bool sameComments(const Record& a, const Record& b)
{
    return sortedComments(a) == sortedComments(b);
}

} // namespace kiln::merging
