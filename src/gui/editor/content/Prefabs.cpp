#include "gui/editor/content/Prefabs.h"

#include "core/components/PrefabLink.h"
#include "core/components/Transform.h"
#include "core/files/FileIo.h"
#include "core/files/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/FreePath.h"
#include "gui/editor/content/ObjectPreset.h"

namespace kiln {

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
    if (Record& record = addition.objects.front().record; !record.find({"Transform", "position"}))
        record.add({{"Transform", "position"}, glm::vec3(0.0f)}); // Or it would take the prefab's own.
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
        object.record.exchange({"Transform", "position"}, local.position);
        object.record.exchange({"Transform", "rotation"}, local.euler());
        object.record.exchange({"Transform", "scale"}, local.scale);
    }
    return edits;
}

void makePrefab(Workspace& workspace, ObjectId root)
{
    const Scene& scene = workspace.scene();
    const SceneObject& original = *scene.find(root);
    if (isOverride(original))
        return workspace.reportFailure({scene.locate(root, {}), "a part of an instance cannot be made a prefab"});

    const ProjectFiles& files = workspace.document().files();
    const std::string path = freePath(files, "prefabs", original.label(), ".prefab");
    SceneObject instance{root, original.parent, {{PrefabLink::prefabKey, path}}};
    Scene prefab;
    for (const ObjectId id : scene.subtree(root)) {
        SceneObject object = *scene.find(id);
        if (id == root) {
            object.parent = {};
            for (const FieldKey key : {FieldKey{"Transform", "position"}, FieldKey{"Transform", "rotation"}})
                instance.record.exchange(key, object.record.exchange(key, std::nullopt));
        }
        [[maybe_unused]] const Result<> inserted = prefab.insert(std::move(object));
        assert(inserted);
    }

    std::error_code ignored; // Writing says what is wrong.
    std::filesystem::create_directories(files.root() / "prefabs", ignored);
    if (const Result<> written = writeAtomically(files.root() / path, canonicalText(prefab)); !written)
        return workspace.reportFailure({{path}, written.error().message});
    workspace.reloadAssets(); // In case the file was missed before.
    workspace.apply(Workspace::tr("Make Prefab"),
                    {RemoveObject{root}, AddObjects{{instance}, scene.nextSibling(root)}});
}

} // namespace kiln
