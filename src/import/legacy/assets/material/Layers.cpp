#include "import/legacy/assets/material/Layers.h"

#include "core/base/Text.h"
#include "import/legacy/assets/media/Images.h"

namespace kiln::legacy::assets {
namespace {

/// MTex.mapto.
enum Influence : unsigned { OnColor = 1, OnNormal = 2, OnEmit = 64, OnAlpha = 128 };
/// MTex.texco.
enum Coordinates { Generated = 1, Global = 8, ByUv = 16, ByObject = 32 };

Mapping mappingOf(Struct slot, Struct texture)
{
    const int coordinates = slot.integer("texco");
    Mapping mapping;
    if (coordinates == ByUv) {
        mapping.uvName = slot.text("uvname");
    } else {
        mapping.source = coordinates == Generated ? Mapping::Source::Bounds : Mapping::Source::Position;
        mapping.axes = glm::clamp(glm::ivec2(slot.integer("projx", 1), slot.integer("projy", 2)), 0, 3);
    }
    const bool repeats = texture.integer("extend", 3) == 3 || texture.integer("extend") == 5;
    for (int axis = 0; axis < 2; ++axis) {
        const auto count =
            static_cast<float>(repeats ? std::max(texture.integer(axis == 0 ? "xrepeat" : "yrepeat"), 1) : 1);
        const float size = slot.number("size", 1.0f, axis);
        // Blender scales about the image's middle.
        mapping.scale[axis] = size * count;
        mapping.offset[axis] = (slot.number("ofs", 0.0f, axis) + 0.5f - 0.5f * size) * count;
        const Mapping::Wrap repeating =
            texture.flag("flag", 128 << axis) ? Mapping::Wrap::Mirror : Mapping::Wrap::Repeat;
        mapping.wrap[axis] = repeats ? repeating : Mapping::Wrap::Clamp;
    }
    return mapping;
}

Layer layerOf(Struct slot, Struct texture, bool isGlsl)
{
    const auto strength = [slot](Influence influence, std::string_view member) {
        return slot.flag("mapto", influence) ? slot.number(member, 1.0f) : 0.0f;
    };
    const bool usesBrightness = slot.flag("texflag", 1) || texture.flag("imaflag", 32);
    return {texture.name(),
            texture.follow("ima"),
            mappingOf(slot, texture),
            static_cast<Layer::Blending>(std::clamp(slot.integer("blendtype"), 0, 4)),
            std::clamp(strength(OnColor, "colfac"), 0.0f, 1.0f),
            std::min(std::abs(strength(OnAlpha, "alphafac")), 1.0f),
            isGlsl ? strength(OnNormal, "norfac") : 0.0f,
            isGlsl ? std::max(strength(OnEmit, "emitfac"), 0.0f) : 0.0f,
            !texture.flag("imaflag", 2048),
            !usesBrightness};
}

} // namespace

std::vector<Layer> readLayers(Struct material, const std::string& title, bool isGlsl, ImportReport& report)
{
    constexpr int slots = 18;
    constexpr int imageTexture = 8; // A game showed no other kind.
    std::vector<Layer> layers;
    for (int index = 0; index < slots; ++index) {
        const Struct slot = material.follow("mtex", index);
        const Struct texture = slot.follow("tex");
        if (material.flag("septex", 1U << index) || texture.integer("type") != imageTexture
            || !Images::isPicture(texture.follow("ima")))
            continue;
        Layer layer = layerOf(slot, texture, isGlsl);
        const std::string part = concat("texture '", layer.name, '\'');
        const int coordinates = slot.integer("texco");
        if (coordinates == Global || coordinates == ByObject) {
            report.approximated(title, part, "it is laid out in the object's own space");
        } else if (coordinates != Generated && coordinates != ByUv) {
            report.leftOut(title, part, "it follows the view, as a reflection does");
            continue;
        }
        if (layer.normal != 0 && layer.isHeightMap)
            report.approximated(title, part, "its bumps become a normal map");
        if (isGlsl && slot.flag("mapto", ~(OnColor | OnNormal | OnEmit | OnAlpha)))
            report.leftOut(title, part, "its effect on anything but colour, alpha, normals and emission");
        if (layer.color > 0 && layer.blending == Layer::Blending::Other)
            report.approximated(title, part, "it is mixed, in place of its own way of blending");
        layers.push_back(std::move(layer));
    }
    return layers;
}

} // namespace kiln::legacy::assets
