#include "gui/editor/content/ObjectMaterial.h"

#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FreePath.h"

namespace kiln {
namespace {

const MaterialData* firstMaterialOf(Workspace& workspace, ObjectId object)
{
    const Object shown = workspace.stage().world().find(object);
    return shown ? workspace.stage().extractor().materialOf(shown.slot()) : nullptr;
}

/// The object's own values for the uniforms of its material's shader.
std::vector<FieldKey> ownUniformsOf(Workspace& workspace, const SceneObject& object)
{
    const MaterialData* drawn = firstMaterialOf(workspace, object.id);
    std::vector<FieldKey> keys;
    for (const Record::Entry& entry : object.record.entries()) {
        if (entry.key.isUniform() && drawn && drawn->shader && drawn->shader->findParameter(entry.key.field))
            keys.push_back(entry.key);
    }
    return keys;
}

/// The object's present file, if it has one, with the numbers that it is drawn with and the files that it overrides.
SettingsFile materialOf(Workspace& workspace, const SceneObject& object)
{
    const TypeInfo& type = typeOf<Material>();
    const Result<SettingsFile> present =
        workspace.document().material(object.valueOf({"Mesh", "material"})->get<std::string>());
    SettingsFile file = present ? *present : SettingsFile{&type};

    const Material drawn = drawnMaterial(workspace, object.id);
    for (const FieldInfo& field : type.fields) {
        if (const Value* own = object.record.find({type.name, field.name}))
            file.record.exchange(FieldKey::bare(field.name), *own);
        else if (field.asset == AssetKind::None)
            file.record.exchange(FieldKey::bare(field.name), field.get(&drawn));
    }
    for (const FieldKey key : ownUniformsOf(workspace, object))
        file.record.exchange(key, *object.record.find(key));
    return file;
}

} // namespace

Material drawnMaterial(Workspace& workspace, ObjectId object)
{
    Material material;
    const MaterialData* drawn = firstMaterialOf(workspace, object);
    if (!drawn)
        return material;
    static_cast<Surface&>(material) = drawn->surface;
    if (const CustomShader* shader = drawn->shader.get()) {
        for (const CustomShader::Part& part : CustomShader::parts)
            typeOf<Material>().find(part.field)->set(&material, (shader->*part.source).file);
    }
    return material;
}

void assignNewMaterial(Workspace& workspace, std::span<const ObjectId> objects)
{
    const Scene& scene = workspace.scene();
    const SceneObject& active = *scene.find(objects.back());
    const ProjectFiles& files = workspace.document().files();
    const std::string path = freePath(files, "materials", active.label(), ".material");
    if (const Result<> written = writeIntoProject(files, path, materialOf(workspace, active).canonicalText()); !written)
        return workspace.reportFailure(written.error());

    const std::vector<FieldKey> moved = ownUniformsOf(workspace, active);
    Edits edits;
    for (const ObjectId id : objects) {
        for (const FieldKey key : moved)
            edits.emplace_back(SetField{id, key, std::nullopt});
        std::ranges::move(removeComponent(scene, id, typeOf<Material>().name), std::back_inserter(edits));
        edits.emplace_back(SetField{id, {"Mesh", "material"}, path});
    }
    workspace.apply(Workspace::tr("New Material File"), edits);
}

} // namespace kiln
