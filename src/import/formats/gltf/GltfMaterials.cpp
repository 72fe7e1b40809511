#include "import/formats/gltf/GltfMaterials.h"

#include "core/base/Text.h"
#include "import/formats/ImportContext.h"
#include "import/formats/gltf/GltfDocument.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

/// Normal and occlusion textures have types of their own, with these members in common.
template <class Info> tinygltf::TextureInfo common(const Info& info)
{
    tinygltf::TextureInfo use;
    use.index = info.index;
    use.texCoord = info.texCoord;
    use.extensions = info.extensions;
    return use;
}

tinygltf::TextureInfo textureInfo(const tinygltf::Value& value)
{
    tinygltf::TextureInfo use;
    use.index = gltfIndex(value, "index");
    use.texCoord = gltfIndex(value, "texCoord", 0);
    use.extensions = gltfMember(value, "extensions").Get<tinygltf::Value::Object>();
    return use;
}

TextureWrap wrapMode(int mode)
{
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return TextureWrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::Mirror : TextureWrap::Repeat;
}

glm::mat3x2 uvTransform(const tinygltf::Value& settings)
{
    const glm::vec2 scale = gltfVector(gltfNumbers(settings, "scale"), glm::vec2(1.0f));
    const double angle = gltfNumber(settings, "rotation", 0.0);
    return {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
            glm::vec2(std::sin(angle), std::cos(angle)) * scale.y,
            gltfVector(gltfNumbers(settings, "offset"), glm::vec2(0.0f))};
}

Surface coreSurface(const tinygltf::Material& source)
{
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const auto& strength = gltfExtension(source.extensions, "KHR_materials_emissive_strength");
    Surface surface;
    surface.shading = source.extensions.contains("KHR_materials_unlit") ? Shading::Unlit : Shading::Pbr;
    surface.baseColor = gltfVector(pbr.baseColorFactor, glm::vec4(1.0f));
    surface.metallic = std::clamp(static_cast<float>(pbr.metallicFactor), 0.0f, 1.0f);
    surface.roughness = std::clamp(static_cast<float>(pbr.roughnessFactor), 0.0f, 1.0f);
    surface.emission = gltfVector(source.emissiveFactor, glm::vec3(0.0f))
                       * static_cast<float>(gltfNumber(strength, "emissiveStrength", 1.0));
    if (source.alphaMode == "MASK")
        surface.alphaMode = AlphaMode::Mask;
    else if (source.alphaMode == "BLEND")
        surface.alphaMode = AlphaMode::Blend;
    surface.alphaCutoff = static_cast<float>(source.alphaCutoff);
    surface.doubleSided = source.doubleSided;
    surface.normalStrength = static_cast<float>(source.normalTexture.scale);
    surface.occlusionStrength = static_cast<float>(source.occlusionTexture.strength);
    if (const auto& phong = gltfExtension(source.extensions, "KILN_materials_phong"); phong.IsObject()) {
        surface.shading = surface.shading == Shading::Unlit ? Shading::Unlit : Shading::Phong;
        surface.specular = std::max(static_cast<float>(gltfNumber(phong, "specular", surface.specular)), 0.0f);
        surface.shininess = std::max(static_cast<float>(gltfNumber(phong, "shininess", surface.shininess)), 1.0f);
    }
    return surface;
}

/// Puts roughness in green, from the glossiness in alpha.
std::shared_ptr<const Image> roughnessImage(Image image, float glossiness)
{
    for (std::size_t i = 0; i < image.pixels.size(); i += 4)
        image.pixels[i + 1] = static_cast<std::uint8_t>(std::lround(255.0f - glossiness * image.pixels[i + 3]));
    return std::make_shared<const Image>(std::move(image));
}

/// Fits the file's sets of texture coordinates into a mesh's two. Sets 0 and 1 keep their places.
/// Returns false if there are too many; the rest then use set 0.
bool assignUvSets(MaterialData& material, std::array<int, 2>& sets)
{
    const auto isInUse = [&material](int slot) {
        return std::ranges::any_of(material.textures, [slot](const Texture& t) { return t.image && t.uvSet == slot; });
    };
    bool fits = true;
    for (Texture& texture : material.textures) {
        const auto held = std::ranges::find(sets, texture.uvSet);
        if (texture.uvSet == 0 || texture.uvSet == 1)
            continue;
        if (held != sets.end()) {
            texture.uvSet = static_cast<int>(held - sets.begin());
        } else if (const int slot = isInUse(1) ? 0 : 1; !isInUse(slot)) {
            sets[slot] = std::exchange(texture.uvSet, slot);
        } else {
            texture.uvSet = 0;
            fits = false;
        }
    }
    return fits;
}

} // namespace

const GltfMaterial& GltfMaterials::get(int index)
{
    const auto [entry, isNew] = m_materials.try_emplace(index);
    if (isNew)
        entry->second = index == -1 ? GltfMaterial{std::make_shared<const MaterialData>()} : convert(index);
    return entry->second;
}

GltfMaterial GltfMaterials::convert(int index)
{
    const tinygltf::Material& source = gltfItem(m_gltf->materials, index, "material");
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    MaterialData material{.surface = coreSurface(source), .name = source.name};
    const auto load = [&](TextureSlot slot, const auto& use) { material.textures[slot] = texture(common(use), slot); };
    load(BaseColorSlot, pbr.baseColorTexture);
    load(MetallicRoughnessSlot, pbr.metallicRoughnessTexture);
    load(NormalSlot, source.normalTexture);
    load(OcclusionSlot, source.occlusionTexture);
    load(EmissionSlot, source.emissiveTexture);

    // An author's own metallic-roughness version is better than an approximation.
    const auto& glossy = gltfExtension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (glossy.IsObject() && pbr.baseColorTexture.index < 0)
        applySpecularGlossiness(material, glossy);

    GltfMaterial result;
    if (!assignUvSets(material, result.uvSets)) {
        m_context->warn(m_context->location(),
                        concat("material ", index, " uses more than two sets of texture coordinates"));
    }
    result.data = std::make_shared<const MaterialData>(std::move(material));
    return result;
}

void GltfMaterials::applySpecularGlossiness(MaterialData& material, const tinygltf::Value& settings)
{
    Surface& surface = material.surface;
    const float glossiness = std::clamp(static_cast<float>(gltfNumber(settings, "glossinessFactor", 1.0)), 0.0f, 1.0f);
    surface.baseColor = gltfVector(gltfNumbers(settings, "diffuseFactor"), glm::vec4(1.0f));
    surface.metallic = 0.0f;
    surface.roughness = 1.0f - glossiness;
    material.textures[BaseColorSlot] = texture(textureInfo(gltfMember(settings, "diffuseTexture")), BaseColorSlot);

    Texture& rough = material.textures[MetallicRoughnessSlot];
    rough = texture(textureInfo(gltfMember(settings, "specularGlossinessTexture")), MetallicRoughnessSlot);
    if (rough.image) {
        rough.image = roughnessImage(*rough.image, glossiness);
        surface.roughness = 1.0f;
        return;
    }
    // This model writes a metal as a black surface with a coloured reflection.
    constexpr float black = 0.04f;
    const glm::vec3 specular = gltfVector(gltfNumbers(settings, "specularFactor"), glm::vec3(1.0f));
    const auto isBlack = [](glm::vec3 color) { return std::max({color.r, color.g, color.b}) <= black; };
    if (isBlack(surface.baseColor) && !isBlack(specular)) {
        surface.baseColor = {specular, surface.baseColor.a};
        surface.metallic = 1.0f;
    }
}

Texture GltfMaterials::texture(const tinygltf::TextureInfo& use, TextureSlot slot)
{
    if (use.index == -1)
        return {};
    const tinygltf::Texture& source = gltfItem(m_gltf->textures, use.index, "texture");
    const int imageIndex = gltfIndex(gltfExtension(source.extensions, "EXT_texture_webp"), "source", source.source);
    Texture result;
    if (imageIndex == -1)
        m_context->warn(m_context->location(), concat("texture ", use.index, " has no image that Kiln can read"));
    else
        result.image = image(imageIndex);
    if (!result.image && slot != BaseColorSlot)
        return {};
    if (!result.image)
        result.image = m_context->placeholder();

    if (source.sampler != -1) {
        const tinygltf::Sampler& sampler = gltfItem(m_gltf->samplers, source.sampler, "sampler");
        result.wrapU = wrapMode(sampler.wrapS);
        result.wrapV = wrapMode(sampler.wrapT);
        result.smooth = sampler.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    const tinygltf::Value& transform = gltfExtension(use.extensions, "KHR_texture_transform");
    result.uvSet = gltfIndex(transform, "texCoord", use.texCoord);
    result.uvTransform = uvTransform(transform);
    return result;
}

std::shared_ptr<const Image> GltfMaterials::image(int index)
{
    const tinygltf::Image& source = gltfItem(m_gltf->images, index, "image");
    const auto [entry, isNew] = m_images.try_emplace(index);
    if (!isNew)
        return entry->second;

    const std::string name = concat("image ", index);
    if (source.uri.empty()) {
        entry->second = m_context->embeddedImage(name, gltfViewBytes(*m_gltf, source.bufferView));
    } else if (source.uri.starts_with("data:")) {
        const std::vector<unsigned char> bytes = decodeDataUri(source.uri);
        entry->second = m_context->embeddedImage(name, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    } else {
        entry->second = m_context->namedImage(percentDecoded(source.uri), m_context->location());
    }
    return entry->second;
}

} // namespace kiln
