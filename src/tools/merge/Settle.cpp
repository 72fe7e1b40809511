#include "tools/merge/Settle.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/formats/InlineCodec.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "tools/merge/Content.h"
#include "tools/merge/RecordMeaning.h"
#include "tools/merge/mergers/LogicMerge.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace kiln::merging {
namespace {

using Picks = std::vector<const MergeConflict*>;
using Assignments = std::vector<std::pair<FieldKey, std::optional<Value>>>;
using ValueCheck = std::function<Result<Value>(FieldKey, const Value&)>;

/// Fails for an unknown key, whose value must keep all its digits.
Result<Value> checkKnownObjectValue(FieldKey key, const Value& value)
{
    const bool isKnown = key.isProperty() || key.isUniform() || ComponentRegistry::instance().find(key).field;
    return isKnown || key.isComponent() ? coerceObjectValue(key, value) : Error();
}

/// As reading the file would give it: raw, unless it passes the check.
Value usableValue(const Record::Entry& entry, const ValueCheck& check)
{
    const Result<Value> plain = decodeValue(entry.value.toml());
    const Result<Value> checked = plain ? check(entry.key, *plain) : plain;
    return checked ? *checked : entry.value;
}

/// What to set in a record, in order, for a conflict that is in a note.
Assignments assignmentsFor(const Record& record, const MergeConflict& conflict, MergeSide side, const ValueCheck& check)
{
    Assignments assignments{{conflict.note, std::nullopt}};
    if (conflict.kind != MergeConflict::Kind::Field && conflict.kind != MergeConflict::Kind::Component)
        return assignments;
    const Record& wanted = conflict.of(side).values;
    for (const Record::Entry& entry : record.entries()) {
        const bool isConcerned =
            conflict.key.isComponent() ? entry.key.group == conflict.key.group : entry.key == conflict.key;
        if (isConcerned && !wanted.find(entry.key))
            assignments.emplace_back(entry.key, std::nullopt);
    }
    for (const Record::Entry& entry : wanted.entries())
        assignments.emplace_back(entry.key, usableValue(entry, check));
    return assignments;
}

std::set<int> indicesOf(const Picks& picks)
{
    std::set<int> indices;
    for (const MergeConflict* conflict : picks)
        indices.insert(conflict->index);
    return indices;
}

/// Sets values first, then moves objects, and removes them last.
class SceneSettler {
public:
    SceneSettler(const Scene& scene, MergeSide side) : m_scene(&scene), m_side(side) {}

    Result<Edits> settle(const Picks& picks)
    {
        std::unordered_map<ObjectId, Picks> statements;
        for (const MergeConflict* conflict : picks) {
            if (!m_scene->find(conflict->object))
                return Error{conflict->location, "this conflict is outside the objects; settle it in a text editor"};
            if (conflict->kind == MergeConflict::Kind::Statement)
                statements[conflict->object].push_back(conflict);
            else
                pick(*conflict);
        }
        for (const auto& [id, own] : statements) {
            const auto& text = m_scene->find(id)->record.find(ObjectKey::logic)->get<std::string>();
            const Result<std::string> settled = settleLogic(text, m_scene->file, indicesOf(own), m_side);
            if (!settled)
                return Error{own.front()->location, settled.error().message};
            m_edits.emplace_back(
                SetField{id, ObjectKey::logic, settled->empty() ? std::nullopt : std::optional<Value>(*settled)});
        }
        pickTiedParents();
        if (const Result<> moved = addMoves(); !moved)
            return moved.error();
        for (const ObjectId id : m_scene->subtree({})) {
            if (m_removed.contains(id) && !goesAway(parentOf(id)))
                m_edits.emplace_back(RemoveObject{id});
        }
        return std::move(m_edits);
    }

private:
    void pick(const MergeConflict& conflict)
    {
        const Record& record = m_scene->find(conflict.object)->record;
        for (auto& [key, value] : assignmentsFor(record, conflict, m_side, checkKnownObjectValue))
            m_edits.emplace_back(SetField{conflict.object, key, std::move(value)});
        if (conflict.kind == MergeConflict::Kind::Parent)
            m_parents[conflict.object] = conflict.of(m_side).word;
        else if (conflict.kind == MergeConflict::Kind::Object && conflict.of(m_side).word == MergeConflict::deleted)
            m_removed.insert(conflict.object);
    }

    /// Once the moves are made.
    ObjectId parentOf(ObjectId id) const
    {
        if (const auto moved = m_parents.find(id); moved != m_parents.end())
            return moved->second;
        return m_scene->find(id) ? m_scene->find(id)->parent : ObjectId();
    }

    /// An object and all above it once the moves are made. The last is a repeat if they end in a cycle.
    std::vector<ObjectId> chainFrom(ObjectId id) const
    {
        std::vector<ObjectId> chain;
        std::unordered_set<ObjectId> seen;
        for (; !id.empty(); id = parentOf(id)) {
            chain.push_back(id);
            if (!seen.insert(id).second)
                break;
        }
        return chain;
    }

    bool goesAway(ObjectId id) const
    {
        return std::ranges::any_of(chainFrom(id), [this](ObjectId each) { return m_removed.contains(each); });
    }

    bool isInCycle(ObjectId id) const
    {
        const std::vector<ObjectId> chain = chainFrom(id);
        return chain.size() > 1 && chain.back() == id;
    }

    void pickTiedParents()
    {
        if (m_parents.empty() && m_removed.empty())
            return;
        const MergeSide other = m_side == MergeSide::Mine ? MergeSide::Theirs : MergeSide::Mine;
        const std::vector<MergeConflict> all = conflictsOf(*m_scene);
        for (std::size_t known = 0; known != m_edits.size();) {
            known = m_edits.size();
            for (const MergeConflict& each : all) {
                if (each.kind == MergeConflict::Kind::Parent && !m_parents.contains(each.object)
                    && (isInCycle(each.object) || goesAway(each.of(other).word)))
                    pick(each);
            }
        }
    }

    /// From the top down, so that no step passes through a cycle.
    Result<> addMoves()
    {
        std::map<std::pair<std::size_t, std::string>, MoveObject> byDepth;
        for (const auto& [id, parent] : m_parents) {
            const SceneObject& object = *m_scene->find(id);
            if (!parent.empty() && !m_scene->find(parent))
                return Error{m_scene->locate(id, {}), concat("that parent of '", object.label(), "' is gone")};
            if (isInCycle(id))
                return Error{m_scene->locate(id, {}),
                             concat("that parent is now inside '", object.label(), "'; move it out first")};
            if (object.parent != parent)
                byDepth.emplace(std::pair(chainFrom(id).size(), id.text()), MoveObject{id, parent, {}});
        }
        for (const auto& [depth, move] : byDepth)
            m_edits.emplace_back(move);
        return {};
    }

    const Scene* m_scene;
    MergeSide m_side;
    Edits m_edits;
    std::unordered_map<ObjectId, ObjectId> m_parents; ///< As picked.
    std::unordered_set<ObjectId> m_removed;
};

Result<Edits> settleSettings(SettingsFile settings, const std::string& path, const Picks& picks, MergeSide side)
{
    Edits edits;
    const auto check = [&settings](FieldKey key, const Value& value) { return settings.check(key, value); };
    for (const MergeConflict* conflict : picks) {
        for (const auto& [key, value] : assignmentsFor(settings.record, *conflict, side, check)) {
            settings.record.exchange(key, value);
            edits.emplace_back(SetMaterialField{path, key, value});
        }
    }
    // A Document edits only materials and textures by their keys.
    return kindOfPath(path) == FileKind::Project ? Edits{SetFileText{path, settings.canonicalText()}} : edits;
}

Result<Edits> settleFile(const Document& document, const std::string& path, const Picks& picks, MergeSide side)
{
    if (path == document.scene().file)
        return SceneSettler(document.scene(), side).settle(picks);
    const FileKind kind = kindOfPath(path).value_or(FileKind::Scene);
    if (kind == FileKind::Scene)
        return Error{{path}, "open this scene to settle its conflicts"};
    if (const SettingsFile* edited = document.editedMaterial(path))
        return settleSettings(*edited, path, picks, side);
    const Result<std::string> text = document.text(path);
    if (!text)
        return text.error();
    if (kind == FileKind::Logic) {
        const Result<std::string> settled = settleLogic(*text, path, indicesOf(picks), side);
        return settled ? Result<Edits>(Edits{SetFileText{path, *settled}}) : settled.error();
    }
    const Result<Content> content = parseContent(kind, *text, path);
    return content ? settleSettings(std::get<SettingsFile>(*content), path, picks, side) : content.error();
}

} // namespace
} // namespace kiln::merging

namespace kiln {

std::vector<MergeConflict> conflictsOf(const Document& document, const std::string& path)
{
    if (path == document.scene().file)
        return conflictsOf(document.scene());
    if (const SettingsFile* edited = document.editedMaterial(path))
        return conflictsOf(edited->record, path);
    const Result<std::string> text = document.text(path);
    return text ? conflictsOfFile(path, *text) : std::vector<MergeConflict>();
}

std::vector<MergeConflict> conflictsOfFile(const std::string& path, std::string_view text)
{
    const std::optional<merging::FileKind> kind = merging::kindOfPath(path);
    return kind ? merging::conflictsOfText(*kind, text, path) : std::vector<MergeConflict>();
}

Result<Edits> settleConflicts(const Document& document, std::span<const MergeConflict> conflicts, MergeSide side)
{
    std::map<std::string, merging::Picks> byFile;
    for (const MergeConflict& conflict : conflicts)
        byFile[conflict.location.file].push_back(&conflict);
    Edits all;
    for (const auto& [path, picks] : byFile) {
        Result<Edits> edits = merging::settleFile(document, path, picks, side);
        if (!edits)
            return edits;
        std::ranges::move(*edits, std::back_inserter(all));
    }
    return all;
}

} // namespace kiln
