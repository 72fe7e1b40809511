#include "gui/editor/settings/ProjectDraft.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/Project.h"

#include <algorithm>

namespace kiln {
namespace {

bool isActionKey(FieldKey key)
{
    return !key.isComponent() && key == SettingsFile::actionKey(key.field);
}

std::optional<Value> projectDefault(FieldKey key)
{
    if (isActionKey(key)) {
        const auto found = std::ranges::find(builtInActions(), key.field.text(), &Action::name);
        return found != builtInActions().end() ? std::optional<Value>(namesOf(found->controls)) : std::nullopt;
    }
    const FieldInfo* field = typeOf<ProjectSettings>().find(key.text());
    return field ? std::optional(field->defaultValue) : std::nullopt;
}

} // namespace

Result<> ProjectDraft::load(const std::filesystem::path& file, const std::string& loneScene)
{
    m_path = file;
    std::error_code ignored;
    const bool exists = std::filesystem::exists(file, ignored);
    const Result<std::string> text = exists ? readText(file) : std::string();
    Diagnostics unheard; // A faulty value is kept, and shows as one that can be reset.
    Result<SettingsFile> parsed =
        text ? SettingsFile::parse(typeOf<ProjectSettings>(), *text, std::string(Project::fileName), unheard)
             : text.error();
    if (!parsed)
        return parsed.error();
    m_file = std::move(*parsed);
    if (exists)
        m_textOnDisk = *text;
    else
        m_file.record.add({FieldKey::bare("start_scene"), loneScene});
    m_textAtStart = m_file.canonicalText();
    return {};
}

std::optional<std::string> ProjectDraft::readFromDisk() const
{
    const Result<std::string> text = readText(m_path);
    return text ? std::optional(*text) : std::nullopt;
}

bool ProjectDraft::hasChangedOnDisk() const
{
    return readFromDisk() != m_textOnDisk;
}

Result<> ProjectDraft::save() const
{
    return writeAtomically(m_path, m_file.canonicalText());
}

std::optional<Value> ProjectDraft::value(FieldKey key) const
{
    const Value* own = m_file.record.find(key);
    return own && (own->type() != Value::Type::Raw || isActionKey(key)) ? *own : projectDefault(key);
}

bool ProjectDraft::isChanged(FieldKey key) const
{
    const Value* own = m_file.record.find(key);
    return own && *own != projectDefault(key);
}

void ProjectDraft::set(FieldKey key, const std::optional<Value>& value)
{
    std::optional<Value> checked;
    if (value) {
        const Result<Value> fitted = m_file.check(key, *value);
        if (!fitted)
            return;
        checked = *fitted;
    }
    Record next = m_file.record;
    if (next.exchange(key, checked) != checked)
        commit(std::move(next));
}

StringList ProjectDraft::actionNames() const
{
    StringList names;
    for (const Record::Entry& entry : m_file.record.entries()) {
        if (isActionKey(entry.key) && !isBuiltIn(entry.key.field.text()))
            names.push_back(entry.key.field.text());
    }
    std::ranges::sort(names);
    for (const Action& action : builtInActions())
        names.push_back(action.name);
    return names;
}

bool ProjectDraft::isBuiltIn(const std::string& action)
{
    return std::ranges::count(builtInActions(), action, &Action::name) > 0;
}

bool ProjectDraft::isFreeActionName(const std::string& name) const
{
    return !name.empty() && !value(SettingsFile::actionKey(name));
}

void ProjectDraft::renameAction(const std::string& from, const std::string& to)
{
    const FieldKey oldKey = SettingsFile::actionKey(from);
    const FieldKey newKey = SettingsFile::actionKey(to);
    Record next = m_file.record;
    next.exchange(newKey, next.exchange(oldKey, std::nullopt));
    const auto hasComment = [&next](FieldKey key) {
        return std::ranges::count(next.comments(), key, &Record::Comment::key) > 0;
    };
    // The new name may still have the comments of an action that was removed. Then both stay where they are.
    if (hasComment(oldKey) && !hasComment(newKey))
        next.commentFor(oldKey).key = newKey;
    commit(std::move(next));
}

void ProjectDraft::beginGesture()
{
    if (!m_stepsBeforeGesture)
        m_stepsBeforeGesture = m_past.size();
}

void ProjectDraft::commit(Record next)
{
    if (!m_stepsBeforeGesture || *m_stepsBeforeGesture == m_past.size())
        m_past.push_back(m_file.record);
    m_file.record = std::move(next);
    m_future.clear();
    emit changed();
}

void ProjectDraft::travel(std::vector<Record>& from, std::vector<Record>& to)
{
    if (from.empty())
        return;
    endGesture();
    to.push_back(std::exchange(m_file.record, std::move(from.back())));
    from.pop_back();
    emit changed();
}

} // namespace kiln
