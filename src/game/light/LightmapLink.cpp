#include "game/light/LightmapLink.h"

#include "core/base/Text.h"
#include "core/components/Lightmap.h"
#include "core/scene/SceneEdits.h"
#include "core/world/ActiveCamera.h"
#include "game/draw/Stage.h"

namespace kiln {
namespace {

Object firstLightmap(Stage& stage)
{
    return stage.world().at(firstAwake(stage.world(), stage.world().column<Lightmap>().owners()));
}

} // namespace

std::string lightmapFileFor(Stage& stage)
{
    if (const Object owner = firstLightmap(stage); owner && !owner.read<Lightmap>().file.empty())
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
    const Object owner = firstLightmap(stage);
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
