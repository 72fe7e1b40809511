#include "gui/editor/content/Prefabs.h"

#include "core/components/PrefabLink.h"
#include "core/components/Transform.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/prefab/Overrides.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/content/project/FreePath.h"

namespace kiln {
namespace {

/// A scene with one root. Several branches go below a new one amid them, and keep their places in the world.
Scene branchesOf(const Scene& scene, const std::vector<ObjectId>& roots)
{
    Scene prefab;
    const ObjectId group = roots.size() > 1 ? generateObjectId() : ObjectId();
    glm::vec3 middle(0.0f);
    for (const ObjectId root : roots)
        middle += glm::vec3(worldMatrix(scene, root)[3]) / static_cast<float>(roots.size());
    if (!group.empty()) {
        const std::string name = scene.find(roots.front())->label() + " Group";
        std::ignore = prefab.insert({group, {}, {{ObjectKey::name, name}, {ObjectKey::position, middle}}});
    }
    for (const ObjectId root : roots) {
        for (const ObjectId id : scene.subtree(root)) {
            SceneObject object = *scene.find(id);
            object.parent = id == root ? group : object.parent;
            std::ignore = prefab.insert(std::move(object));
        }
        if (group.empty())
            continue;
        Transform local = Transform::fromMatrix(worldMatrix(scene, root));
        local.position -= middle;
        for (const Edit& edit : setLocalTransform(prefab, root, local))
            std::get<SetField>(edit).applyTo(prefab);
    }
    return prefab;
}

bool writePrefab(Workspace& workspace, const std::string& path, const Scene& prefab)
{
    const Result<> written = writeIntoProject(workspace.document().files(), path, canonicalText(prefab));
    if (written)
        workspace.reloadAssets(); // In case the file was missed before.
    else
        workspace.reportFailure(written.error());
    return static_cast<bool>(written);
}

} // namespace

void placePrefab(Workspace& workspace, const std::filesystem::path& file, glm::vec3 position)
{
    const std::string path = workspace.document().files().relative(file);
    if (path.starts_with("../"))
        return workspace.reportFailure(
            {{file.string()}, "a prefab must be in the project's folder; copy it there first"});
    if (path == workspace.scene().file)
        return workspace.reportFailure({{path}, "a prefab cannot hold itself"});
    const Result<const Prefab*> prefab = workspace.stage().prefabs().find(path);
    if (!prefab)
        return workspace.reportFailure(prefab.error());

    const std::string name = (*prefab)->scene.find((*prefab)->parts.front().source)->label();
    const ObjectPreset preset{.name = name, .record = {{PrefabLink::prefabKey, path}}};
    AddObjects addition = preset.instantiate(workspace.scene(), position);
    if (Record& record = addition.objects.front().record; !record.find(ObjectKey::position))
        record.add({ObjectKey::position, glm::vec3(0.0f)}); // Or it would take the prefab's own.
    workspace.apply(Workspace::tr("Add %1").arg(toQt(name)), {addition});
}

Result<Edits> keepOneRoot(const Scene& prefab, Edits edits)
{
    if (prefab.children({}).size() != 1)
        return edits;
    const ObjectId root = prefab.children({}).front();
    const glm::mat4 rootToWorld = worldMatrix(prefab, root);
    for (Edit& edit : edits) {
        if (const auto* remove = std::get_if<RemoveObject>(&edit); remove && remove->object == root)
            break;
        if (const auto* move = std::get_if<MoveObject>(&edit); move && move->parent.empty() && move->object != root)
            return Error{{prefab.file}, "a prefab has one root, and all else stays below it"};
        auto* add = std::get_if<AddObjects>(&edit);
        if (!add || !add->objects.front().parent.empty())
            continue;
        SceneObject& object = add->objects.front();
        object.parent = root;
        add->before = {};
        if (rootToWorld == glm::mat4(1.0f) || !std::isnormal(glm::determinant(rootToWorld)))
            continue;
        const Transform local = Transform::fromMatrix(glm::inverse(rootToWorld) * localTransform(object).matrix());
        object.record.exchange(ObjectKey::position, local.position);
        object.record.exchange(ObjectKey::rotation, local.euler());
        object.record.exchange(ObjectKey::scale, local.scale);
    }
    return edits;
}

void makePrefab(Workspace& workspace, std::span<const ObjectId> objects)
{
    const Scene& scene = workspace.scene();
    const std::vector<ObjectId> roots = topmost(scene, objects);
    for (const ObjectId id : roots) {
        if (isOverride(*scene.find(id)))
            return workspace.reportFailure({scene.locate(id, {}), "a part of an instance cannot be made a prefab"});
    }
    Scene prefab = branchesOf(scene, roots);
    const ObjectId root = prefab.children({}).front();
    const std::string path = freePath(workspace.document().files(), "prefabs", prefab.find(root)->label(), ".prefab");
    const bool isOne = roots.size() == 1;
    SceneObject instance{root, isOne ? scene.find(root)->parent : ObjectId(), {{PrefabLink::prefabKey, path}}};
    for (const FieldKey key : {ObjectKey::position, ObjectKey::rotation})
        instance.record.exchange(key, *prefab.exchange(root, key, std::nullopt));
    if (!writePrefab(workspace, path, prefab))
        return;
    Edits edits = removeObjects(scene, roots);
    edits.emplace_back(AddObjects{{instance}, scene.nextSibling(root)});
    workspace.apply(Workspace::tr("Make Prefab"), edits);
}

void makeVariant(Workspace& workspace, const std::string& path)
{
    const ProjectFiles& files = workspace.document().files();
    const std::filesystem::path original(path);
    const std::string folder = original.has_parent_path() ? original.parent_path().generic_string() : "prefabs";
    const std::string variant = freePath(files, folder, original.stem().string() + " variant", ".prefab");
    Scene prefab;
    std::ignore = prefab.insert({generateObjectId(), {}, {{PrefabLink::prefabKey, path}}});
    if (writePrefab(workspace, variant, prefab))
        emit workspace.openRequested(toQt(files.root() / variant));
}

void applyToPrefab(Workspace& workspace, ObjectId object, std::span<const FieldKey> keys)
{
    if (const Result<Edits> edits = applyOverrides(workspace.document(), object, keys); !edits)
        workspace.reportFailure(edits.error());
    else if (!keys.empty())
        workspace.apply(Workspace::tr("Apply to Prefab"), *edits);
}

void revertToPrefab(Workspace& workspace, ObjectId object, std::span<const FieldKey> keys)
{
    Edits edits;
    for (const FieldKey key : keys)
        edits.emplace_back(SetField{object, key, {}});
    workspace.apply(Workspace::tr("Revert to Prefab"), edits);
}

} // namespace kiln
