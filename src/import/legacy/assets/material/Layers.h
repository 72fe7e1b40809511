#pragma once

#include "import/legacy/ImportReport.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy::assets {

/// How an image is laid on a mesh.
struct Mapping {
    enum class Source { Uv, Bounds, Position };
    enum class Wrap { Repeat, Clamp, Mirror };

    Source source = Source::Uv;
    std::string uvName;    ///< Empty for the active map.
    glm::ivec2 axes{1, 2}; ///< Those of the mesh that u and v follow, from 1; 0 for none. Not for Source::Uv.
    glm::vec2 scale{1.0f};
    glm::vec2 offset{0.0f}; ///< After the scale, with v upwards.
    std::array<Wrap, 2> wrap{};

    bool operator==(const Mapping&) const = default;
};

/// One of a material's image textures.
struct Layer {
    enum class Blending { Mix, Multiply, Add, Subtract, Other };

    std::string name;
    Struct image;
    Mapping mapping;
    Blending blending = Blending::Mix;
    // How far it changes each. 0 if it does not.
    float color = 0.0f;
    float alpha = 0.0f;
    float normal = 0.0f;
    float emit = 0.0f;
    bool isHeightMap = false; ///< Otherwise it holds normals, if `normal` is set.
    bool hasAlpha = true;     ///< Otherwise its brightness stands for that.
};

/// Those that a game showed, in their order. Reports what of them cannot be converted, under `title`.
std::vector<Layer> readLayers(Struct material, const std::string& title, bool isGlsl, ImportReport& report);

} // namespace kiln::legacy::assets
