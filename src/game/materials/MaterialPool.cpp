#include "game/materials/MaterialPool.h"

#include <string_view>

namespace kiln {
namespace {

std::size_t hashOf(const MaterialData& material)
{
    const Surface& surface = material.surface;
    const std::array numbers{surface.baseColor, glm::vec4(surface.emission, surface.alphaCutoff),
                             glm::vec4(surface.metallic, surface.roughness, surface.specular, surface.shininess),
                             glm::vec4(surface.normalStrength, surface.occlusionStrength, 0.0f, 0.0f)};
    std::size_t hash = std::hash<std::string_view>()({reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    for (const Texture& texture : material.textures)
        hash = hash * 31 + std::hash<const Image*>()(texture.image.get());
    return hash * 31 + std::hash<const CustomShader*>()(material.shader.get());
}

bool areAlike(const MaterialData& a, const MaterialData& b)
{
    return std::tie(a.surface, a.textures, a.shader, a.broken, a.blending)
           == std::tie(b.surface, b.textures, b.shader, b.broken, b.blending);
}

} // namespace

std::shared_ptr<const MaterialData> MaterialPool::share(MaterialData material)
{
    if (!material.uniforms.empty()) // Each says where it was set, and so belongs to one object.
        return std::make_shared<const MaterialData>(std::move(material));

    const std::size_t hash = hashOf(material);
    for (auto [each, end] = m_byHash.equal_range(hash); each != end;) {
        std::shared_ptr<const MaterialData> known = each->second.lock();
        if (known && areAlike(*known, material))
            return known;
        each = known ? std::next(each) : m_byHash.erase(each);
    }
    constexpr std::size_t fewest = 64;
    if (m_byHash.size() > 2 * m_sizeAfterSweep + fewest) {
        std::erase_if(m_byHash, [](const auto& each) { return each.second.expired(); });
        m_sizeAfterSweep = m_byHash.size();
    }
    auto made = std::make_shared<const MaterialData>(std::move(material));
    m_byHash.emplace(hash, made);
    return made;
}

} // namespace kiln
