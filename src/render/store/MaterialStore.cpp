#include "render/store/MaterialStore.h"

#include "core/base/Text.h"
#include "render/surface/SurfaceParameters.h"

#include <algorithm>

namespace kiln {
namespace {

Features featuresOf(const MaterialData& data)
{
    if (data.broken)
        return {Feature::ErrorColor};
    Features features;
    features.add(Feature::Pbr, data.surface.shading == Shading::Pbr);
    features.add(Feature::Phong, data.surface.shading == Shading::Phong);
    features.add(Feature::Mask, data.surface.alphaMode == AlphaMode::Mask);
    features.add(Feature::Blend, data.surface.alphaMode == AlphaMode::Blend);
    features.add(Feature::DoubleSided, data.surface.doubleSided);
    for (int slot = 0; slot < TextureSlotCount; ++slot) {
        const Texture& texture = data.textures[slot];
        features.add(Features::mapIn(slot), texture.image != nullptr);
        features.add(Feature::SecondUv, texture.image && texture.uvSet == 1);
    }
    return features;
}

Features needsOf(const MaterialData& data)
{
    Features needs;
    needs.add(Feature::Specular, data.surface.specular > 0.0f);
    needs.add(Feature::Glossy, data.surface.roughness < 1.0f || data.textures[MetallicRoughnessSlot].image);
    needs.add(Feature::Metal, data.surface.metallic > 0.0f);
    needs.add(Feature::Emission, data.surface.emission != glm::vec3(0.0f));
    return needs;
}

template <class... Values> void appendBytes(std::string& key, const Values&... values)
{
    (key.append(reinterpret_cast<const char*>(&values), sizeof(Values)), ...);
}

void appendTexture(std::string& key, const Texture& texture)
{
    appendBytes(key, reinterpret_cast<std::uintptr_t>(texture.image.get()));
    if (texture.image)
        appendBytes(key, texture.wrapU, texture.wrapV, texture.smooth, texture.uvSet, texture.uvTransform);
}

/// Equal for materials that can share a Look. The addresses in it are kept in use by the Look.
std::string lookKey(const MaterialData& data, const CustomShader* shader)
{
    std::string key;
    appendBytes(key, featuresOf(data), data.surface.drawAs, data.blending, reinterpret_cast<std::uintptr_t>(shader));
    for (const Texture& texture : data.textures)
        appendTexture(key, texture);
    if (shader)
        appendBytes(key, data.surface.alphaCutoff);
    for (const Uniform& uniform : data.uniforms) {
        if (shader && isTabled(*shader, uniform.name))
            continue;
        // With its place, so that a bad value is reported in every file that has it.
        key += concat(uniform.name, '=', uniform.value.toml(), uniform.location.file, ':', uniform.location.line, '\n');
        appendTexture(key, uniform.texture);
    }
    return key;
}

/// As shaders/pass-surface.glsl reads them.
std::vector<glm::vec4> texelsOf(const Surface& surface)
{
    const float gloss = surface.shading == Shading::Phong ? std::max(surface.shininess, 1.0f)
                                                          : std::clamp(surface.roughness, 0.0f, 1.0f);
    return {glm::max(surface.baseColor, 0.0f),
            {std::max(surface.specular, 0.0f), gloss, std::clamp(surface.metallic, 0.0f, 1.0f), surface.alphaCutoff},
            {glm::max(surface.emission, 0.0f), 0.0f},
            {surface.normalStrength, surface.occlusionStrength, 0.0f, 0.0f}};
}

} // namespace

MaterialStore::MaterialStore(Gl& gl, TextureStore& textures, Diagnostics& diagnostics)
    : m_textures(&textures)
    , m_diagnostics(&diagnostics)
    , m_table(gl)
    , m_default(std::make_shared<MaterialData>())
{}

std::shared_ptr<const GpuMaterial> MaterialStore::obtain(const std::shared_ptr<const MaterialData>& data)
{
    const std::shared_ptr<const MaterialData>& chosen = data ? data : m_default;
    const ShaderStore::Shader shader = chosen->shader ? m_shaders.obtain(*chosen->shader) : nullptr;
    return m_materials.obtain({chosen, shader.get()}, [&] { return makeMaterial(chosen, shader); });
}

GpuMaterial MaterialStore::makeMaterial(const std::shared_ptr<const MaterialData>& data,
                                        const ShaderStore::Shader& shader)
{
    std::vector<glm::vec4> texels = texelsOf(data->surface);
    if (shader)
        appendParameterTexels(texels, *shader, data->uniforms, *m_diagnostics);
    TexelTable::Range values = m_table.allocate(texels.size());
    std::ranges::copy(texels, m_table.write(values).begin());
    return {m_looks.obtain(lookKey(*data, shader.get()), [&] { return makeLook(data, shader); }), needsOf(*data),
            std::move(values)};
}

Look MaterialStore::makeLook(const std::shared_ptr<const MaterialData>& data,
                             std::shared_ptr<const CustomShader> shader)
{
    Look look{.example = data, .shader = std::move(shader), .features = featuresOf(*data), .serial = m_nextSerial++};
    if (look.shader && !look.shader->fragment.file.empty())
        return look; // Its samplers are filled by CustomUniforms.

    for (int slot = 0; slot < TextureSlotCount; ++slot) {
        if (!look.features.has(Features::mapIn(slot)))
            continue;
        const Texture& texture = data->textures[slot];
        const bool isColor = slot == BaseColorSlot || slot == EmissionSlot;
        look.textures[slot] = m_textures->obtain(texture, isColor ? ColorSpace::Srgb : ColorSpace::Linear);
        look.uvMappings[slot] = glm::mat3(texture.uvTransform);
        look.uvMappings[slot][2][2] = static_cast<float>(texture.uvSet);
    }
    return look;
}

} // namespace kiln
