#include "link/team/Conforming.h"

#include "core/scene/Document.h"
#include "core/textures/TextureSettings.h"

#include <algorithm>

namespace kiln::team {
namespace {

bool haveSameComments(const Record& first, const Record& second)
{
    return std::ranges::is_permutation(
        first.comments(), second.comments(), [](const Record::Comment& one, const Record::Comment& other) {
            return one.key == other.key && one.above == other.above && one.beside == other.beside;
        });
}

/// `Set` is SetField or SetMaterialField, and `owner` its object or file.
template <class Set> void conformRecord(Name owner, const Record& now, const Record& wanted, const ApplyEdit& apply)
{
    Edits edits;
    for (const Record::Entry& entry : wanted.entries()) {
        if (const Value* value = now.find(entry.key); !value || *value != entry.value)
            edits.emplace_back(Set{owner, entry.key, entry.value});
    }
    for (const Record::Entry& entry : now.entries()) {
        if (!wanted.find(entry.key))
            edits.emplace_back(Set{owner, entry.key, {}});
    }
    std::ranges::for_each(edits, apply);
}

void conformOrder(const Scene& scene, const Scene& wanted, ObjectId parent, const ApplyEdit& apply)
{
    const std::vector<ObjectId>& order = wanted.children(parent);
    for (std::size_t index = 0; index < std::min(order.size(), scene.children(parent).size()); ++index) {
        if (const ObjectId there = scene.children(parent)[index]; there != order[index])
            apply(MoveObject{order[index], parent, there});
    }
}

} // namespace

void conformScene(const Document& document, const Scene& wanted, const ApplyEdit& apply)
{
    const Scene& scene = document.scene();
    const std::vector<ObjectId> ids = wanted.subtree({});
    // Parents come first and are in their final places by then, so no move can make a cycle.
    for (const ObjectId id : ids) {
        const SceneObject& object = *wanted.find(id);
        if (scene.find(id) && !haveSameComments(scene.find(id)->record, object.record))
            apply(RemoveObject{id}); // No edit changes a comment.
        if (!scene.find(id)) {
            apply(AddObjects{{object}, {}});
            continue;
        }
        if (scene.find(id)->parent != object.parent)
            apply(MoveObject{id, object.parent, {}});
        conformRecord<SetField>(id, scene.find(id)->record, object.record, apply);
    }
    for (const ObjectId id : scene.subtree({})) {
        if (scene.find(id) && !wanted.find(id))
            apply(RemoveObject{id});
    }
    conformOrder(scene, wanted, {}, apply);
    for (const ObjectId id : ids)
        conformOrder(scene, wanted, id, apply);
}

Result<std::string> editedText(const Document& document, const std::string& path)
{
    const SettingsFile* material = document.editedMaterial(path);
    return material ? material->canonicalText() : document.text(path);
}

void conformFile(const Document& document, const std::string& path, const std::string& text, const ApplyEdit& apply)
{
    if (assetKindOf(path) != AssetKind::Material && !isTextureFile(path)) {
        if (const Result<std::string> now = document.text(path); now && *now != text)
            apply(SetFileText{path, text});
        return;
    }
    ProjectFiles files(document.files().root());
    files.overlay(path, text);
    const Result<SettingsFile> wanted = Document(files, {}).material(path);
    if (const Result<SettingsFile> now = document.material(path); now && wanted)
        conformRecord<SetMaterialField>(path, now->record, wanted->record, apply);
}

} // namespace kiln::team
