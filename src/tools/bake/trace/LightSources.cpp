#include "tools/bake/trace/LightSources.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln::bake {
namespace {

constexpr float beyondAll = std::numeric_limits<float>::infinity();

} // namespace

std::size_t Lottery::pick(float& chance) const
{
    const double wanted = chance * total();
    const auto found = std::upper_bound(m_sums.begin(), m_sums.end() - 1, wanted);
    const double begin = found == m_sums.begin() ? 0.0 : found[-1];
    chance = static_cast<float>((wanted - begin) / (*found - begin));
    return found - m_sums.begin();
}

SkySource::SkySource(const BakeInput& input)
{
    if (!input.sky.map) {
        m_light.assign(m_grid.size(), input.ambient);
        return;
    }
    const SkyMap::Level& level = input.sky.map->levelWithin(64);
    m_grid = level.grid;
    m_toWorld = glm::rotate(glm::mat4(1.0f), input.sky.turn, {0, 0, 1});
    // Only what is brighter than the mean is worth aiming at.
    const float mean = luminanceOf(input.sky.map->mean()) * input.sky.strength;
    for (const PackedLight texel : level.texels) {
        const glm::vec3 light = m_light.emplace_back(unpackLight(texel) * input.sky.strength);
        m_shares.push_back(std::max(luminanceOf(light) - 4.0f * mean, 0.0f));
        m_lottery.add(m_shares.back());
    }
}

LightSample SkySource::sample(glm::vec2 chance) const
{
    if (m_lottery.total() <= 0.0)
        return {};
    const std::size_t texel = m_lottery.pick(chance.x);
    return at(texel, glm::normalize(m_grid.pointOf(texel, chance)));
}

LightSample SkySource::towards(glm::vec3 direction) const
{
    const glm::vec3 inSky = direction * m_toWorld;
    return at(m_grid.texelAt(inSky), inSky);
}

LightSample SkySource::at(std::size_t texel, glm::vec3 skyDirection) const
{
    const double share = m_lottery.total() > 0.0 ? m_shares[texel] / m_lottery.total() : 0.0;
    return {m_toWorld * skyDirection, beyondAll, m_light[texel],
            static_cast<float>(share / m_grid.solidAngleAt(skyDirection))};
}

GlowSource::GlowSource(std::span<const WorldMesh> meshes)
{
    for (const WorldMesh& mesh : meshes) {
        for (std::uint32_t triangle = 0; mesh.brightness() > 0.0f && triangle < mesh.triangleCount(); ++triangle) {
            m_triangles.emplace_back(&mesh, triangle);
            m_lottery.add(mesh.brightness() * glm::length(mesh.crossOfSides(triangle)) / 2);
        }
    }
}

LightSample GlowSource::sample(glm::vec3 from, glm::vec2 chance) const
{
    if (m_lottery.total() <= 0.0)
        return {};
    const auto [mesh, triangle] = m_triangles[m_lottery.pick(chance.x)];
    const float root = std::sqrt(chance.x);
    const glm::vec3 weights(1.0f - root, root * chance.y, root * (1.0f - chance.y));
    const glm::vec3 way =
        glm::mat3(mesh->corner(triangle, 0), mesh->corner(triangle, 1), mesh->corner(triangle, 2)) * weights - from;
    const float distance = glm::length(way);
    if (!(distance > 0.0f) || mesh->hasHoleAt(triangle, weights))
        return {};
    return towards(way / distance, {mesh, triangle, weights, distance});
}

LightSample GlowSource::towards(glm::vec3 direction, const RayScene::Hit& hit) const
{
    const float brightness = hit.mesh->brightness();
    if (brightness <= 0.0f)
        return {};
    const float facing = -glm::dot(hit.mesh->faceOf(hit.triangle), direction);
    const float cosine = hit.mesh->part().material->surface.doubleSided ? std::abs(facing) : facing;
    if (!(cosine > 1e-6f))
        return {};
    return {direction, hit.distance, hit.mesh->emissionAt(hit.triangle, hit.weights),
            static_cast<float>(brightness / m_lottery.total()) * hit.distance * hit.distance / cosine};
}

LightSample unshadowedLight(const DrawLight& light, glm::vec3 position)
{
    if (light.kind == LightKind::Sun)
        return {-light.direction, beyondAll, light.intensity, 1.0f};
    const glm::vec3 way = light.position - position;
    const float squared = std::max(glm::dot(way, way), 1e-4f);
    const float reach = squared / (light.range * light.range);
    if (reach >= 1.0f)
        return {};
    const float distance = std::sqrt(squared);
    float fade = 1.0f - reach * reach;
    if (light.kind == LightKind::Spot) {
        const float cosine = -glm::dot(light.direction, way) / distance;
        fade *= std::clamp((cosine - light.cosOuter) / std::max(light.cosInner - light.cosOuter, 1e-4f), 0.0f, 1.0f);
    }
    return {way / distance, distance, light.intensity * (fade * fade / (squared + light.flatness)), 1.0f};
}

} // namespace kiln::bake
