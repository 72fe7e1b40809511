#include "gui/editor/assets/AssetGroup.h"

#include "core/prefab/PrefabLibrary.h"
#include "gui/editor/code/CodeKind.h"

namespace kiln {
namespace {

enum GroupIndex {
    Scenes,
    Prefabs,
    Models,
    Materials,
    Images,
    Sounds,
    Shaders,
    LogicSets,
    Clips,
    Terrains,
    Interfaces,
    Code,
    Others
};

constexpr std::array<AssetGroup, Others + 1> assetGroups{{{"Scenes", "environment"},
                                                          {"Prefabs", "prefab"},
                                                          {"Models", "mesh"},
                                                          {"Materials", "material"},
                                                          {"Images", "image"},
                                                          {"Sounds", "sound"},
                                                          {"Shaders", "filter"},
                                                          {"Logic", "logic"},
                                                          {"Clips", "animation"},
                                                          {"Terrains", "terrain"},
                                                          {"Interfaces", "hud"},
                                                          {"Code", "code"},
                                                          {"Other", "file"}}};

} // namespace

std::span<const AssetGroup> AssetGroup::all()
{
    return assetGroups;
}

int AssetGroup::of(const std::string& path)
{
    switch (assetKindOf(path)) {
    case AssetKind::Scene: return isPrefabFile(path) ? Prefabs : Scenes;
    case AssetKind::Model: return Models;
    case AssetKind::Material: return Materials;
    case AssetKind::Image:
    case AssetKind::Picture: return Images;
    case AssetKind::Sound: return Sounds;
    case AssetKind::Shader:
    case AssetKind::Surface: return Shaders;
    case AssetKind::Logic: return LogicSets;
    case AssetKind::Clip: return Clips;
    case AssetKind::Terrain: return Terrains;
    case AssetKind::Qml:
    case AssetKind::Font: return Interfaces;
    default: return codeKindOf(path) == CodeKind::None ? Others : Code;
    }
}

} // namespace kiln
