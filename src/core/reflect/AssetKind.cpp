#include "core/reflect/AssetKind.h"

#include "core/base/Text.h"
#include "core/project/Converters.h"

#include <algorithm>
#include <map>

namespace kiln {
namespace {

const std::map<AssetKind, StringList>& extensionsByKind()
{
    static const std::map<AssetKind, StringList> extensions{
        {AssetKind::None, {}},
        {AssetKind::Model, {".glb", ".gltf", ".fbx", ".obj", ".ply", ".stl", ".dae"}},
        {AssetKind::Image, {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".webp", ".hdr", ".texture"}},
        {AssetKind::Material, {".material"}},
        {AssetKind::Shader, {".vert", ".tesc", ".tese", ".geom", ".frag", ".glsl"}},
        {AssetKind::Surface, {".surface", ".graph"}},
        {AssetKind::Qml, {".qml", ".ui"}},
        {AssetKind::Font, {".ttf", ".otf"}},
        {AssetKind::Clip, {".clip"}},
        {AssetKind::Terrain, {".terrain"}},
        {AssetKind::Lightmap, {".lightmap"}},
        {AssetKind::Picture, {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".svg"}},
        {AssetKind::Logic, {".logic"}},
        {AssetKind::Scene, {".scene", ".prefab"}},
        {AssetKind::Prefab, {".prefab"}},
        {AssetKind::Sound, {".wav", ".ogg", ".flac", ".mp3", ".pd"}},
    };
    return extensions;
}

} // namespace

StringList extensionsOf(AssetKind kind)
{
    StringList endings = extensionsByKind().at(kind);
    for (const Converter& converter : converters().all()) {
        if (converter.kind == kind)
            endings.push_back(converter.ending);
    }
    return endings;
}

bool isOfKind(std::string_view path, AssetKind kind)
{
    return std::ranges::any_of(extensionsOf(kind),
                               [lower = lowerCase(path)](const std::string& each) { return lower.ends_with(each); });
}

AssetKind assetKindOf(std::string_view path)
{
    const std::string lower = lowerCase(path);
    for (const auto& [kind, extensions] : extensionsByKind()) {
        if (std::ranges::any_of(extensions, [&lower](const std::string& each) { return lower.ends_with(each); }))
            return kind;
    }
    const Converter* converter = findConverter(path);
    return converter ? converter->kind : AssetKind::None;
}

} // namespace kiln
