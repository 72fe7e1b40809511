#include "tools/merge/mergers/RecordMerge.h"

#include "core/base/Text.h"
#include "core/formats/MergeConflict.h"
#include "core/reflect/TomlText.h"
#include "tools/merge/Sequence.h"
#include "tools/merge/mergers/LogicMerge.h"

namespace kiln::merging {
namespace {

std::optional<std::string> tomlOf(const Value* value)
{
    return value ? std::optional(value->toml()) : std::nullopt;
}

/// Its fields as an inline table.
std::optional<std::string> tomlOfComponent(const Record& record, Name group)
{
    StringList members;
    for (const Record::Entry& entry : record.entries()) {
        if (entry.key.group == group && !entry.key.isComponent())
            members.push_back(concat(tomlKey(entry.key.field.text()), " = ", entry.value.toml()));
    }
    return record.hasGroup(group) ? std::optional(concat('{', join(members, ", "), '}')) : std::nullopt;
}

template <class T> std::optional<Three<T>> allAs(const Three<const Value*>& values)
{
    for (const Value* value : {values.base, values.ours, values.theirs}) {
        if (!value || !value->getIf<T>())
            return std::nullopt;
    }
    return Three<T>{values.base->get<T>(), values.ours->get<T>(), values.theirs->get<T>()};
}

Record::Comment commentIn(const Record& record, FieldKey key)
{
    const auto found = std::ranges::find(record.comments(), key, &Record::Comment::key);
    return found == record.comments().end() ? Record::Comment() : *found;
}

class RecordMerger {
public:
    RecordMerger(const Record* base, const Record& ours, const Record& theirs, const RecordMeaning& meaning)
        : m_hasBase(base != nullptr)
        , m_base(base ? base : &m_nothing)
        , m_ours(&ours)
        , m_theirs(&theirs)
        , m_meaning(meaning)
    {}

    Record merge()
    {
        mergeNotes(); // First, so that earlier conflicts keep their names.
        std::vector<Name> groups{MergeConflict::group};
        for (const Record* side : {m_ours, m_theirs}) {
            for (const Record::Entry& entry : side->entries()) {
                if (std::ranges::find(groups, entry.key.group) == groups.end())
                    mergeGroup(groups.emplace_back(entry.key.group));
            }
        }
        mergeComments();
        return std::move(m_merged);
    }

private:
    std::string_view why() const { return m_hasBase ? "" : addedTwice; }

    /// Those that either side has, but for the group's own.
    std::vector<FieldKey> keysIn(Name group) const
    {
        std::vector<FieldKey> keys;
        for (const Record* side : {m_ours, m_theirs}) {
            for (const Record::Entry& entry : side->entries()) {
                if (entry.key.group == group && !entry.key.isComponent()
                    && (side == m_ours || !m_ours->find(entry.key)))
                    keys.push_back(entry.key);
            }
        }
        return keys;
    }

    void take(FieldKey key, const Value* value)
    {
        if (value)
            m_merged.add({key, *value});
    }

    /// A conflict that one side settled is gone, and all others stay.
    void mergeNotes()
    {
        std::vector<FieldKey> clashing;
        for (const FieldKey key : keysIn(MergeConflict::group)) {
            const Three<const Value*> notes{m_base->find(key), m_ours->find(key), m_theirs->find(key)};
            const auto* side = changedSide(notes.base, notes.ours, notes.theirs, sameValue);
            take(key, side ? *side : notes.ours);
            if (!side && notes.theirs)
                clashing.push_back(key);
        }
        for (const FieldKey key : clashing)
            adoptConflict(m_merged, key, *m_theirs->find(key));
    }

    void mergeGroup(Name group)
    {
        const FieldKey own = FieldKey::component(group);
        const Three<bool> has{m_base->hasGroup(group), m_ours->hasGroup(group), m_theirs->hasGroup(group)};
        const bool isComponent = m_meaning.isComponent(group);
        if (isComponent && !m_meaning.isInstance() && has.ours != has.theirs && (has.base || !m_hasBase))
            return mergeRemoval(group);
        if (*changedSide(has.base, has.ours, has.theirs) && (isComponent || m_ours->find(own) || m_theirs->find(own)))
            m_merged.add({own, true});
        for (const FieldKey key : keysIn(group))
            mergeField(key);
    }

    /// Of a component that one side lacks.
    void mergeRemoval(Name group)
    {
        const Record& keeper = m_ours->hasGroup(group) ? *m_ours : *m_theirs;
        if (std::ranges::count(m_meaning.differences(*m_base, keeper), group, &FieldKey::group) == 0)
            return;
        for (const Record::Entry& entry : m_ours->entries())
            take(entry.key, entry.key.group == group ? &entry.value : nullptr);
        noteConflict(m_merged, concat(tomlKey(group.text()), MergeConflict::wholeComponent),
                     tomlOfComponent(*m_ours, group), tomlOfComponent(*m_theirs, group), why());
    }

    void mergeField(FieldKey key)
    {
        const Three<const Value*> own{m_base->find(key), m_ours->find(key), m_theirs->find(key)};
        if (const auto* side = changedSide(own.base, own.ours, own.theirs, sameValue); side && m_hasBase)
            return take(key, *side);

        const Three<const Value*> meant{m_meaning.valueIn(*m_base, key), m_meaning.valueIn(*m_ours, key),
                                        m_meaning.valueIn(*m_theirs, key)};
        if (sameValue(meant.ours, meant.theirs) || (m_hasBase && sameValue(meant.base, meant.theirs)))
            return take(key, own.ours);
        if (m_hasBase && sameValue(meant.base, meant.ours))
            return take(key, own.theirs);
        if (const std::optional<Value> both = m_hasBase ? mergeWithin(key, meant) : std::nullopt)
            return take(key, &*both);
        take(key, own.ours);
        noteConflict(m_merged, key.text(), tomlOf(meant.ours), tomlOf(meant.theirs), why());
    }

    /// For the values that have parts.
    std::optional<Value> mergeWithin(FieldKey key, const Three<const Value*>& values) const
    {
        if (const auto lists = allAs<StringList>(values))
            return mergeLists(lists->base, lists->ours, lists->theirs);
        const auto texts = m_meaning.isObject() && key == ObjectKey::logic ? allAs<std::string>(values) : std::nullopt;
        if (!texts)
            return std::nullopt;
        const Three<Result<logic::Syntax>> read{parseLogic(texts->base, {}), parseLogic(texts->ours, {}),
                                                parseLogic(texts->theirs, {})};
        if (!read.base || !read.ours || !read.theirs)
            return std::nullopt;
        return mergeLogic(*read.base, *read.ours, *read.theirs);
    }

    void mergeComments()
    {
        for (const Record* side : {m_ours, m_theirs}) {
            for (const Record::Comment& each : side->comments()) {
                const Three<Record::Comment> old{commentIn(*m_base, each.key), commentIn(*m_ours, each.key),
                                                 commentIn(*m_theirs, each.key)};
                StringList above = mergeLists(old.base.above, old.ours.above, old.theirs.above);
                std::string beside = mergeBeside({old.base.beside, old.ours.beside, old.theirs.beside}, above);
                if (!above.empty() || !beside.empty())
                    m_merged.commentFor(each.key) = {each.key, std::move(above), std::move(beside)};
            }
        }
    }

    Record m_nothing;
    bool m_hasBase;
    const Record* m_base;
    const Record* m_ours;
    const Record* m_theirs;
    RecordMeaning m_meaning;
    Record m_merged;
};

} // namespace

Record mergeRecords(const Record* base, const Record& ours, const Record& theirs, const RecordMeaning& meaning)
{
    return RecordMerger(base, ours, theirs, meaning).merge();
}

} // namespace kiln::merging
