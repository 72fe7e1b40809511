#include "gui/editor/content/Parts.h"

#include "core/assets/ModelParts.h"
#include "core/prefab/Overrides.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"

namespace kiln {
namespace {

/// Null unless the object's own Mesh shows all of a model that has loaded.
const Model* wholeModelOf(Workspace& workspace, const SceneObject& object)
{
    if (!object.record.hasGroup("Mesh") || object.inherited || object.valueOf({"Mesh", "part"}) != Value(""))
        return nullptr;
    const Name path = object.valueOf({"Mesh", "model"})->get<std::string>();
    return path.empty() ? nullptr : workspace.stage().assets().model(path, {}).data.get();
}

Edits splitModel(const Scene& scene, const SceneObject& object, const Model& model)
{
    const StringList names = partNames(model);
    Edits edits = removeComponent(scene, object.id, "Mesh");
    std::vector<ObjectId> ids;
    for (const ModelNode& node : model.nodes) {
        Record record{{ObjectKey::name, names[ids.size()]},
                      {ObjectKey::position, node.transform.position},
                      {ObjectKey::rotation, node.transform.euler()},
                      {ObjectKey::scale, node.transform.scale}};
        if (!node.parts.empty()) {
            for (const Record::Entry& entry : object.record.entries()) { // The look that the whole had.
                if (entry.key.group == Name("Mesh") || entry.key.group == Name("Material") || entry.key.isUniform())
                    record.add({entry.key, entry.value});
            }
            record.exchange({"Mesh", "part"}, names[ids.size()]);
        }
        ids.push_back(generateObjectId());
        edits.emplace_back(AddObjects{{{ids.back(), node.parent < 0 ? object.id : ids[node.parent], record}}});
    }
    if (object.record.hasGroup("Body") && object.valueOf({"Body", "shape"}) == Value("auto"))
        edits.emplace_back(SetField{object.id, {"Body", "shape"}, "compound"});
    return edits;
}

} // namespace

bool hasHiddenParts(Workspace& workspace, ObjectId object)
{
    const SceneObject* written = workspace.scene().find(object);
    if (!written)
        return false;
    if (instanceOf(workspace.scene(), object) == written)
        return !exposeParts(workspace.scene(), object, workspace.stage().prefabs()).empty();
    const Model* model = wholeModelOf(workspace, *written);
    return model && std::ranges::count_if(model->nodes, [](const ModelNode& node) { return !node.parts.empty(); }) > 1;
}

void showParts(Workspace& workspace, ObjectId object)
{
    if (!hasHiddenParts(workspace, object))
        return;
    const Scene& scene = workspace.scene();
    const Model* model = wholeModelOf(workspace, *scene.find(object));
    if (model && !model->skins.empty())
        return workspace.reportFailure(
            {scene.locate(object, {"Mesh", "model"}),
             "a model with a skeleton moves as a whole; use an Attachment to put things on it"});
    workspace.apply(Workspace::tr("Edit Parts"), model ? splitModel(scene, *scene.find(object), *model)
                                                       : exposeParts(scene, object, workspace.stage().prefabs()));
    workspace.select({object});
}

} // namespace kiln
