#include "tools/merge/Changes.h"

#include "core/base/Text.h"
#include "core/components/PrefabLink.h"
#include "core/files/FileIo.h"
#include "tools/merge/Content.h"
#include "tools/merge/Sequence.h"
#include "tools/merge/Wording.h"

#include <filesystem>

namespace kiln::merging {
namespace {

void addChange(std::vector<Change>& changes, ObjectId object, std::string_view subject, Wording& wording)
{
    if (!wording.empty())
        changes.push_back({Change::Kind::Changed, object, wording.sentence(subject), wording.takeDetails()});
}

std::string parentLabel(const Scene& scene, const SceneObject& object)
{
    return object.parent.empty() ? "none" : scene.find(object.parent)->label();
}

/// The objects that were moved among their siblings, and not those that others pushed along.
std::unordered_set<ObjectId> reorderedObjects(const Scene& before, const Scene& after, const std::vector<ObjectId>& all)
{
    std::unordered_set<ObjectId> reordered = placedIn(before.children({}), after.children({}));
    for (const ObjectId parent : all) {
        if (after.children(parent).size() > 1)
            reordered.merge(placedIn(before.children(parent), after.children(parent)));
    }
    return reordered;
}

} // namespace
} // namespace kiln::merging

namespace kiln {

std::vector<Change> changesBetween(const Scene& before, const Scene& after)
{
    using namespace merging;
    std::vector<Change> changes;
    Wording header;
    header.compare(before.header, after.header, {});
    if (before.footer != after.footer)
        header.say("has other comments");
    addChange(changes, {}, "The scene", header);

    const std::vector<ObjectId> all = after.subtree({});
    const std::unordered_set<ObjectId> reordered = reorderedObjects(before, after, all);
    for (const ObjectId id : all) {
        const SceneObject& now = *after.find(id);
        const SceneObject* old = before.find(id);
        if (!old) {
            changes.push_back({Change::Kind::Added, id, now.label() + " was added"});
            continue;
        }
        Wording wording;
        if (old->parent != now.parent) {
            wording.say(now.parent.empty() ? "moved to the top level" : "moved under " + parentLabel(after, now));
            wording.detail(concat("parent: ", parentLabel(before, *old), " → ", parentLabel(after, now)));
        } else if (reordered.contains(id)) {
            wording.say("changed its place in the list");
        }
        // Its values have then gone into the prefab, and to list them as lost would mislead.
        const Value* prefab = now.record.find(PrefabLink::prefabKey);
        if (prefab && !old->record.find(PrefabLink::prefabKey))
            wording.say("became an instance of " + prefab->toml());
        else
            wording.compare(old->record, now.record, RecordMeaning::ofObject({&old->record, &now.record}));
        if (!wording.empty()) // A version that no editor has open lacks the name that it inherits.
            addChange(changes, id, SceneObject{id, {}, old->record, 0, now.inherited}.label(), wording);
    }
    for (const ObjectId id : before.subtree({})) {
        if (!after.find(id))
            changes.push_back({Change::Kind::Removed, id, before.find(id)->label() + " was removed"});
    }
    return changes;
}

Result<std::vector<Change>> changesBetween(const std::string& path, std::string_view before, std::string_view after)
{
    using namespace merging;
    const std::string oldText = decodeText(before);
    const std::string newText = decodeText(after);
    const Result<FileKind> kind = kindOfFile(path, {newText, oldText});
    if (!kind)
        return kind.error();
    const Result<Content> old = parseContent(*kind, oldText, path);
    const Result<Content> now = parseContent(*kind, newText, path);
    if (!old || !now)
        return (now ? old : now).error();
    if (const auto* scene = std::get_if<Scene>(&*now))
        return changesBetween(std::get<Scene>(*old), *scene);

    Wording wording;
    if (const auto* settings = std::get_if<SettingsFile>(&*now)) {
        const auto& oldSettings = std::get<SettingsFile>(*old);
        wording.compare(oldSettings.record, settings->record, RecordMeaning::ofSettings(*settings->type));
        if (oldSettings.footer != settings->footer)
            wording.say("has other comments");
    } else {
        wording.compare(std::get<logic::Syntax>(*old), std::get<logic::Syntax>(*now));
    }
    const std::string name = std::filesystem::path(path).filename().string();
    std::vector<Change> changes;
    if (before.empty() == after.empty())
        addChange(changes, {}, name, wording);
    else if (before.empty())
        changes.push_back({Change::Kind::Added, {}, name + " was added", wording.takeDetails()});
    else
        changes.push_back({Change::Kind::Removed, {}, name + " was removed"});
    return changes;
}

} // namespace kiln
