#pragma once

#include "core/reflect/Value.h"

namespace kiln {

/// The kind of file that a path field names. A prefab's file is a Scene too, and assetKindOf() calls it that.
/// A Picture is an image that Qt reads, for an interface.
enum class AssetKind {
    None,
    Model,
    Image,
    Material,
    Shader,
    Qml,
    Logic,
    Scene,
    Prefab,
    Sound,
    Surface,
    Font,
    Picture,
    Clip,
    Terrain,
    Lightmap,
};

/// File name endings, in lower case with the dot. Those of converters are among them.
StringList extensionsOf(AssetKind kind);

/// Whether a path has one of those, in any letter case. Some endings suit several kinds.
bool isOfKind(std::string_view path, AssetKind kind);
/// The kind of a file, by its name's ending in any letter case.
AssetKind assetKindOf(std::string_view path);

} // namespace kiln
