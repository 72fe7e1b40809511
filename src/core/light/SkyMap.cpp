#include "core/light/SkyMap.h"

#include "core/assets/Image.h"
#include "core/base/Jobs.h"
#include "core/base/Profiler.h"
#include "core/components/Environment.h"

#include <glm/gtc/constants.hpp>

#include <bit>

namespace kiln {
namespace {

constexpr int proceduralSide = 64;
constexpr unsigned largestSide = 1024;

SkyMap::Level halved(const SkyMap::Level& fine)
{
    const int side = fine.grid.side / 2;
    SkyMap::Level coarse{{side}, {}};
    coarse.texels.reserve(coarse.grid.size());
    for (std::size_t texel = 0; texel < coarse.grid.size(); ++texel) {
        const PackedLight* upper = &fine.texels[texel / side * 4 * side + texel % side * 2];
        const PackedLight* lower = upper + fine.grid.side;
        coarse.texels.push_back(packLight(
            (unpackLight(upper[0]) + unpackLight(upper[1]) + unpackLight(lower[0]) + unpackLight(lower[1])) / 4.0f));
    }
    return coarse;
}

/// `uv` is from the top left. With `wraps`, the left edge joins the right one.
glm::vec3 smoothLightAt(const Image& image, glm::vec2 uv, bool wraps)
{
    const glm::vec2 place = uv * glm::vec2(image.width, image.height) - 0.5f;
    const glm::ivec2 first = glm::floor(place);
    const glm::vec2 share = place - glm::vec2(first);
    const auto at = [&](int right, int down) {
        const int x = first.x + right;
        return image.lightAt(wraps ? (x + image.width) % image.width : std::clamp(x, 0, image.width - 1),
                             std::clamp(first.y + down, 0, image.height - 1));
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
}

int sideFor(int pixels)
{
    return static_cast<int>(std::clamp(std::bit_ceil(static_cast<unsigned>(pixels)), 16U, largestSide));
}

} // namespace

SkyMap::SkyMap(int side, const std::function<glm::vec3(glm::vec3)>& light)
{
    const ProfileZone zone("Make sky");
    constexpr std::size_t texelsPerJob = 1 << 16;
    Level finest{{side}, std::vector<PackedLight>(CubeGrid{side}.size())};
    Jobs().parallelFor(finest.texels.size(), texelsPerJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t texel = begin; texel < end; ++texel)
            finest.texels[texel] = packLight(light(glm::normalize(finest.grid.pointOf(texel))));
    });
    m_levels.push_back(std::move(finest));
    while (m_levels.back().grid.side > 1)
        m_levels.push_back(halved(m_levels.back()));
}

SkyMap SkyMap::procedural(const Environment& colors, glm::vec3 toSun)
{
    constexpr glm::vec3 night(0.012f, 0.016f, 0.03f);
    constexpr glm::vec3 embers(1.0f, 0.36f, 0.1f);
    const glm::vec3 daylight = glm::mix(night, glm::vec3(1.0f), glm::smoothstep(-0.2f, 0.3f, toSun.z));
    const float dusk = glm::smoothstep(-0.2f, 0.0f, toSun.z) * (1.0f - glm::smoothstep(0.05f, 0.4f, toSun.z));

    return SkyMap(proceduralSide, [&](glm::vec3 direction) {
        const float haze = std::exp(-5.0f * std::max(direction.z, 0.0f));
        const float nearness = glm::dot(direction, toSun) - 1.0f;
        const glm::vec3 air = glm::mix(colors.skyTop, colors.skyHorizon, haze) * daylight
                              + colors.skyHorizon * daylight * (0.5f * std::exp(14.0f * nearness))
                              + embers * (dusk * haze * (0.1f + std::exp(2.5f * nearness)));
        return glm::mix(colors.skyGround * daylight, air, std::exp(5.0f * std::min(direction.z, 0.0f)));
    });
}

SkyMap SkyMap::fromPanorama(const Image& image)
{
    return SkyMap(sideFor(image.width / 4), [&image](glm::vec3 direction) {
        const glm::vec2 uv(0.5f - std::atan2(direction.y, direction.x) / glm::two_pi<float>(),
                           std::acos(std::clamp(direction.z, -1.0f, 1.0f)) / glm::pi<float>());
        return smoothLightAt(image, uv, true);
    });
}

SkyMap SkyMap::fromBox(const std::array<const Image*, CubeGrid::faces>& images)
{
    constexpr glm::vec3 x(1, 0, 0);
    constexpr glm::vec3 y(0, 1, 0);
    constexpr glm::vec3 z(0, 0, 1);
    // For each face of the grid: its image, and that image's right, down and forward.
    const std::pair<int, glm::mat3> sides[] = {{2, {-y, -z, x}},  {3, {y, -z, -x}}, {0, {x, -z, y}},
                                               {1, {-x, -z, -y}}, {4, {x, y, z}},   {5, {x, -y, -z}}};
    const int widest = std::ranges::max(images, {}, &Image::width)->width;
    return SkyMap(sideFor(widest), [&](glm::vec3 direction) {
        const auto& [image, axes] = sides[CubeGrid{1}.texelAt(direction)];
        const glm::vec3 seen = direction * axes;
        return smoothLightAt(*images[image], glm::vec2(seen) / seen.z * 0.5f + 0.5f, false);
    });
}

const SkyMap::Level& SkyMap::levelWithin(int side) const
{
    return *std::ranges::find_if(m_levels, [side](const Level& level) { return level.grid.side <= side; });
}

glm::vec3 SkyMap::mean() const
{
    glm::vec3 sum(0.0f);
    forEachPatch([&sum](glm::vec3, glm::vec3 light) { sum += light; });
    return sum / (4.0f * glm::pi<float>());
}

void SkyMap::forEachPatch(const std::function<void(glm::vec3, glm::vec3)>& visit) const
{
    const Level& level = levelWithin(16);
    for (std::size_t texel = 0; texel < level.texels.size(); ++texel) {
        const glm::vec3 direction = glm::normalize(level.grid.pointOf(texel));
        visit(direction, unpackLight(level.texels[texel]) * level.grid.solidAngleAt(direction));
    }
}

} // namespace kiln
