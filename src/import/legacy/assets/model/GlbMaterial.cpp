#include "import/legacy/assets/model/GlbMaterial.h"

namespace kiln::legacy::assets {
namespace {

/// From a model to a file of the project. Draft leaves no "%" or "#" in a path.
std::string uriOf(const std::string& path)
{
    std::string uri = "../";
    for (const char each : path)
        uri += each == ' ' ? std::string("%20") : std::string(1, each);
    return uri;
}

Glb::Json textureInfo(Glb& glb, const TextureUse& use, int uvSet)
{
    constexpr std::array wraps{10497, 33071, 33648};
    const Mapping& mapping = use.mapping;
    const int sampler = glb.add("samplers", {{"wrapS", wraps[static_cast<std::size_t>(mapping.wrap[0])]},
                                             {"wrapT", wraps[static_cast<std::size_t>(mapping.wrap[1])]}});
    Glb::Json info{{"index", glb.add("textures", {{"source", glb.addImage(uriOf(use.path))}, {"sampler", sampler}})},
                   {"texCoord", uvSet}};
    if (mapping.scale != glm::vec2(1.0f) || mapping.offset != glm::vec2(0.0f)) {
        const glm::vec2 fromTop(mapping.offset.x, 1.0f - mapping.scale.y - mapping.offset.y);
        info["extensions"]["KHR_texture_transform"] = {{"scale", Glb::listOf(mapping.scale)},
                                                       {"offset", Glb::listOf(fromTop)}};
        glb.useExtension("KHR_texture_transform");
    }
    return info;
}

} // namespace

int addMaterial(Glb& glb, const Finish& finish, const std::function<int(const Mapping&)>& uvSetOf)
{
    constexpr std::array alphaModes{"OPAQUE", "MASK", "BLEND"};
    const Surface& surface = finish.surface;
    Glb::Json material{{"name", finish.name},
                       {"alphaMode", alphaModes[static_cast<std::size_t>(surface.alphaMode)]},
                       {"doubleSided", surface.doubleSided}};
    const auto extend = [&](const char* name, Glb::Json settings) {
        material["extensions"][name] = std::move(settings);
        glb.useExtension(name);
    };
    // The roughness is for other programs, which do not know Kiln's extension.
    material["pbrMetallicRoughness"] = {{"baseColorFactor", Glb::listOf(surface.baseColor)},
                                        {"metallicFactor", 0},
                                        {"roughnessFactor", std::pow(2.0f / (surface.shininess + 2.0f), 0.25f)}};
    if (surface.shading == Shading::Unlit)
        extend("KHR_materials_unlit", Glb::Json::object());
    else
        extend("KILN_materials_phong", {{"specular", surface.specular}, {"shininess", surface.shininess}});

    const float strength = std::max({surface.emission.r, surface.emission.g, surface.emission.b, 1.0f});
    material["emissiveFactor"] = Glb::listOf(surface.emission / strength);
    if (strength > 1)
        extend("KHR_materials_emissive_strength", {{"emissiveStrength", strength}});

    const auto infoOf = [&](const TextureUse& use) { return textureInfo(glb, use, uvSetOf(use.mapping)); };
    if (!finish.color.path.empty())
        material["pbrMetallicRoughness"]["baseColorTexture"] = infoOf(finish.color);
    if (!finish.emission.path.empty())
        material["emissiveTexture"] = infoOf(finish.emission);
    if (!finish.normal.path.empty()) {
        material["normalTexture"] = infoOf(finish.normal);
        material["normalTexture"]["scale"] = surface.normalStrength;
    }
    return glb.add("materials", std::move(material));
}

} // namespace kiln::legacy::assets
