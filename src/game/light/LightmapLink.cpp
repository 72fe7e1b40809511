#include "game/light/LightmapLink.h"

#include "core/base/Text.h"
#include "core/components/Lightmap.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "game/light/Lightmaps.h"

namespace kiln {
namespace {

/// The copy of a scene names the same file, which stays with the scene that it is named after.
bool isAnotherScenes(Stage& stage, const std::string& file)
{
    const ProjectFiles& files = stage.assets().files();
    const std::string namesake = std::filesystem::path(file).replace_extension(".scene").generic_string();
    const Result<std::string> text = files.readText(namesake);
    return text && text->find(file) != std::string::npos
           && files.identify(namesake) != files.identify(stage.instance().scene().file);
}

} // namespace

std::string lightmapFileFor(Stage& stage)
{
    if (const Object owner = stage.world().at(firstLightmap(stage.world()));
        owner && !owner.read<Lightmap>().file.empty() && !isAnotherScenes(stage, owner.read<Lightmap>().file.text()))
        return owner.read<Lightmap>().file.text();
    // One that is there already may be that of a scene which was renamed.
    const std::string stem = std::filesystem::path(stage.instance().scene().file).replace_extension().generic_string();
    std::string file = stem + ".lightmap";
    for (int number = 2; stage.assets().files().resolve(file); ++number)
        file = concat(stem, '_', number, ".lightmap");
    return file;
}

Result<Edits> useLightmap(Stage& stage, const std::string& file)
{
    const FieldKey fileKey{"Lightmap", "file"};
    const Scene& scene = stage.instance().scene();
    const Object owner = stage.world().at(firstLightmap(stage.world()));
    if (!owner)
        return Edits{newObject(scene, "Lightmap", {{FieldKey::component("Lightmap"), true}, {fileKey, file}})};
    if (owner.read<Lightmap>().file.text() == file)
        return Edits{};
    if (!scene.find(owner.id()))
        return Error{stage.instance().locate(owner.slot(), fileKey),
                     "a Lightmap belongs in the scene, not in a prefab"};
    return Edits{SetField{owner.id(), fileKey, file}};
}

} // namespace kiln
