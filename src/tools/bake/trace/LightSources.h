#pragma once

#include "core/light/SkyMap.h"
#include "tools/bake/trace/RayScene.h"

namespace kiln::bake {

/// Picks an index as often as its weight says.
class Lottery {
public:
    void add(float weight) { m_sums.push_back(total() + weight); }
    double total() const { return m_sums.empty() ? 0.0 : m_sums.back(); }

    /// `chance` is from 0 up to 1, and becomes where it fell within the one that was picked.
    std::size_t pick(float& chance) const;

private:
    std::vector<double> m_sums;
};

/// A way in which there may be light, to be tested with a ray.
struct LightSample {
    glm::vec3 direction{0.0f, 0.0f, 1.0f};
    float distance = 0.0f;
    glm::vec3 light{0.0f};
    float density = 0.0f; ///< How likely it was, for each steradian; 0 if there is no light.
};

/// The sky, or the even light that stands in for it.
class SkySource {
public:
    explicit SkySource(const BakeInput& input);

    LightSample sample(glm::vec2 chance) const;
    /// As if sample() had given this direction.
    LightSample towards(glm::vec3 direction) const;

private:
    LightSample at(std::size_t texel, glm::vec3 skyDirection) const;

    CubeGrid m_grid;
    std::vector<glm::vec3> m_light;
    std::vector<float> m_shares; ///< Of the lottery. Even light has none, as matte bounces find it best.
    Lottery m_lottery;
    glm::mat3 m_toWorld{1.0f};
};

/// The triangles that give light.
class GlowSource {
public:
    explicit GlowSource(std::span<const WorldMesh> meshes);

    LightSample sample(glm::vec3 from, glm::vec2 chance) const;
    /// As if sample() had given this point.
    LightSample towards(glm::vec3 direction, const RayScene::Hit& hit) const;

private:
    std::vector<std::pair<const WorldMesh*, std::uint32_t>> m_triangles;
    Lottery m_lottery;
};

/// The colour of a white matte surface that faces a light with nothing between, as shaders/light/lamps.glsl has it,
/// and the way to the light's middle. The density is 1.
LightSample unshadowedLight(const DrawLight& light, glm::vec3 position);

} // namespace kiln::bake
