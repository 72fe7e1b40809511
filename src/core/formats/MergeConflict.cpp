#include "core/formats/MergeConflict.h"

#include "core/base/Text.h"
#include "core/formats/SceneFile.h"
#include "core/formats/toml/TomlValues.h"
#include "core/reflect/TomlText.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view conflictOpening = "unsettled merge conflict in ";
constexpr std::string_view repeatMark = " #";

/// A note's name without the number that tells it from an earlier one.
std::string_view subjectOfNote(FieldKey note)
{
    const std::string_view name = note.field.text();
    const std::size_t at = name.rfind(repeatMark);
    return at != std::string_view::npos && parseInteger(name.substr(at + repeatMark.size())) ? name.substr(0, at)
                                                                                             : name;
}

void addConflictNote(Record& record, std::string_view subject, Value value)
{
    FieldKey note{MergeConflict::group, subject};
    for (int number = 2; record.find(note); ++number)
        note.field = concat(subject, repeatMark, number);
    record.add({note, std::move(value)});
}

/// The reverse of FieldKey::text(), where one word is a bare key.
std::optional<FieldKey> parseFieldKey(std::string_view text)
{
    const Result<toml::table> root = parseToml(concat(text, " = 0"), {});
    if (!root || root->size() != 1)
        return std::nullopt;
    const auto [first, node] = inFileOrder(*root).front();
    const toml::table* group = node->as_table();
    if (!group)
        return FieldKey::bare(first->str());
    return group->size() == 1 ? std::optional(FieldKey{first->str(), inFileOrder(*group).front().first->str()})
                              : std::nullopt;
}

void readConflictSubject(std::string_view subject, MergeConflict& conflict)
{
    if (subject == MergeConflict::wholeObject) {
        conflict.kind = MergeConflict::Kind::Object;
        conflict.subject.clear();
        return;
    }
    const bool isComponent = subject.ends_with(MergeConflict::wholeComponent);
    subject.remove_suffix(isComponent ? MergeConflict::wholeComponent.size() : 0);
    if (const std::optional<FieldKey> key = parseFieldKey(subject)) {
        conflict.subject = subject;
        conflict.key = isComponent ? FieldKey::component(key->field) : *key;
        conflict.kind = isComponent ? MergeConflict::Kind::Component : MergeConflict::Kind::Field;
    }
}

MergeConflict::Version readConflictVersion(const MergeConflict& conflict, const toml::node* node)
{
    const bool isComponent = conflict.kind == MergeConflict::Kind::Component;
    if (!node)
        return {isComponent ? "removed" : "not set"};
    MergeConflict::Version version{toRawValue(*node).toml, node->value_or(std::string())};
    if (conflict.kind == MergeConflict::Kind::Object) {
        version.shown = version.word;
    } else if (isComponent && node->is_table()) {
        version.values.add({conflict.key, true});
        for (const auto& [field, value] : inFileOrder(*node->as_table()))
            version.values.exchange({conflict.key.group, field->str()}, toRawValue(*value));
    } else {
        version.values.add({conflict.key, toRawValue(*node)});
    }
    return version;
}

MergeConflict readConflictNote(const Record::Entry& entry, const std::string& file)
{
    MergeConflict conflict{.location = {file, entry.line}, .subject = entry.key.field.text(), .note = entry.key};
    const Result<toml::table> root = parseToml("note = " + entry.value.toml(), file);
    const toml::table* table = root ? (*root)["note"].as_table() : nullptr;
    if (table && (table->contains("mine") || table->contains("theirs")))
        readConflictSubject(subjectOfNote(entry.key), conflict);
    if (conflict.kind == MergeConflict::Kind::Unreadable) {
        conflict.versions[0].shown = conflict.versions[1].shown = "unknown";
        conflict.why = concat("the note cannot be read: ", entry.value.toml());
    } else {
        conflict.versions = {readConflictVersion(conflict, table->get("mine")),
                             readConflictVersion(conflict, table->get("theirs"))};
        conflict.why = (*table)["why"].value_or(std::string());
    }
    return conflict;
}

void showAsParents(const Scene& scene, MergeConflict& conflict)
{
    conflict.kind = MergeConflict::Kind::Parent;
    for (MergeConflict::Version& version : conflict.versions) {
        const SceneObject* parent = scene.find(version.word);
        version.shown =
            version.word.empty() ? "at the top level" : "under " + (parent ? parent->label() : version.word);
    }
}

/// "a rule", or "sensor jump".
std::string subjectOfStatement(std::string_view statement)
{
    return statement.starts_with("when ") ? "a rule"
                                          : std::string(trim(statement.substr(0, statement.find_first_of("={"))));
}

} // namespace

std::string MergeConflict::title() const
{
    return concat(owner, owner.empty() || subject.empty() ? "" : ", ", subject);
}

Error MergeConflict::error() const
{
    return {location, concat(conflictOpening, title(), ": mine is ", versions[0].shown, "; theirs is ",
                             versions[1].shown, why.empty() ? "" : concat(" (", why, ')'))};
}

bool MergeConflict::isMessage(std::string_view message)
{
    return message.starts_with(conflictOpening);
}

void noteConflict(Record& record, std::string_view subject, const std::optional<std::string>& mine,
                  const std::optional<std::string>& theirs, std::string_view why)
{
    StringList members;
    if (mine)
        members.push_back("mine = " + *mine);
    if (theirs)
        members.push_back("theirs = " + *theirs);
    if (!why.empty())
        members.push_back("why = " + tomlString(why));
    addConflictNote(record, subject, RawValue{concat('{', join(members, ", "), '}')});
}

void adoptConflict(Record& record, FieldKey note, const Value& value)
{
    addConflictNote(record, subjectOfNote(note), value);
}

std::vector<MergeConflict> conflictsOf(const Record& record, const std::string& file)
{
    std::vector<MergeConflict> conflicts;
    for (const Record::Entry& entry : record.entries()) {
        if (entry.key.group == MergeConflict::group && !entry.key.isComponent())
            conflicts.push_back(readConflictNote(entry, file));
    }
    std::ranges::sort(conflicts, {}, [](const MergeConflict& each) { return each.note.field.text(); });
    return conflicts;
}

std::vector<MergeConflict> conflictsOf(const Scene& scene)
{
    std::vector<MergeConflict> conflicts = conflictsOf(scene.header, scene.file);
    for (const ObjectId id : scene.subtree({})) {
        const SceneObject& object = *scene.find(id);
        std::vector<MergeConflict> own = conflictsOf(object.record, scene.file);
        if (const Value* logic = object.record.find(ObjectKey::logic); logic && logic->getIf<std::string>()) {
            for (MergeConflict& each :
                 conflictsOfLogic(logic->get<std::string>(), scene.locate(id, ObjectKey::logic))) {
                each.note = ObjectKey::logic;
                own.push_back(std::move(each));
            }
        }
        for (MergeConflict& conflict : own) {
            conflict.object = id;
            conflict.owner = object.label();
            if (conflict.key == ObjectKey::parent)
                showAsParents(scene, conflict);
            conflicts.push_back(std::move(conflict));
        }
    }
    return conflicts;
}

std::vector<MergeConflict> conflictsOfLogic(std::string_view text, const Location& firstLine)
{
    std::vector<MergeConflict> conflicts;
    if (text.find(MergeConflict::mineMark) == std::string_view::npos)
        return conflicts;
    const std::vector<std::string_view> lines = split(text, '\n');
    for (int at = 0; at + 1 < std::ssize(lines); ++at) {
        const std::string_view first = trim(lines[at]);
        const std::string_view second = trim(lines[at + 1]);
        if (!first.starts_with(MergeConflict::mineMark) || !second.starts_with(MergeConflict::theirsMark))
            continue;
        const std::string mine(first.substr(MergeConflict::mineMark.size()));
        const std::string theirs(second.substr(MergeConflict::theirsMark.size()));
        conflicts.push_back({.kind = MergeConflict::Kind::Statement,
                             .location = {firstLine.file, firstLine.line + at},
                             .subject = subjectOfStatement(mine == MergeConflict::deleted ? theirs : mine),
                             .index = static_cast<int>(conflicts.size()),
                             .versions = {{{mine, mine}, {theirs, theirs}}}});
    }
    return conflicts;
}

bool mayHoldConflicts(std::string_view text)
{
    return text.find("conflict") != std::string_view::npos;
}

} // namespace kiln
