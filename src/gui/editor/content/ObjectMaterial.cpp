#include "gui/editor/content/ObjectMaterial.h"

#include "core/files/FileIo.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/FreePath.h"

namespace kiln {
namespace {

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
    return file;
}

} // namespace

Material drawnMaterial(Workspace& workspace, ObjectId object)
{
    Stage& stage = workspace.stage();
    Material material;
    const Object shown = stage.world().find(object);
    if (const MaterialData* drawn = shown ? stage.extractor().materialOf(shown.slot()) : nullptr)
        static_cast<Surface&>(material) = drawn->surface;
    return material;
}

void assignNewMaterial(Workspace& workspace, std::span<const ObjectId> objects)
{
    const Scene& scene = workspace.scene();
    const SceneObject& active = *scene.find(objects.back());
    const ProjectFiles& files = workspace.document().files();
    const std::string path = freePath(files, "materials", active.label(), ".material");

    std::error_code ignored; // Writing says what is wrong.
    std::filesystem::create_directories(files.root() / "materials", ignored);
    if (const Result<> written = writeAtomically(files.root() / path, materialOf(workspace, active).canonicalText());
        !written) {
        workspace.reportFailure({{path}, written.error().message});
        return;
    }

    Edits edits;
    for (const ObjectId id : objects) {
        std::ranges::move(removeComponent(scene, id, typeOf<Material>().name), std::back_inserter(edits));
        edits.emplace_back(SetField{id, {"Mesh", "material"}, path});
    }
    workspace.apply(Workspace::tr("New Material File"), edits);
}

} // namespace kiln
