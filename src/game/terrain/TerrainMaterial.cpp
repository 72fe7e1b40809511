#include "game/terrain/TerrainMaterial.h"

#include "core/base/Text.h"
#include "core/terrain/Heightmap.h"
#include "core/terrain/Terrain.h"

#include <cmath>
#include <random>

namespace kiln {
namespace {

std::uint8_t channelFor(float share)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0f, 1.0f) * 255));
}

/// A light mottle that tiles. Ground of one even colour would show neither distance nor speed.
Image makeGrain()
{
    constexpr int side = 128;
    std::minstd_rand random;
    std::vector<float> noise(side * side);
    std::ranges::generate(noise, [&random] { return static_cast<float>(random() % 1001) / 1000; });

    Image image{side, side, {}};
    for (int index = 0; index < side * side; ++index) {
        float light = 1.0f;
        for (const int knots : {8, 16, 32, 64, 128}) {
            const glm::vec2 place = glm::vec2(glm::ivec2(index % side, index / side) * knots) / float{side};
            const glm::ivec2 cell(place);
            const glm::vec2 blend = glm::fract(place);
            const auto knot = [&](int x, int y) { return noise[(cell.y + y) % knots * knots + (cell.x + x) % knots]; };
            light -= 0.05f
                     * glm::mix(glm::mix(knot(0, 0), knot(1, 0), blend.x), glm::mix(knot(0, 1), knot(1, 1), blend.x),
                                blend.y);
        }
        image.pixels.insert(image.pixels.end(), 3, channelFor(light));
        image.pixels.push_back(255);
    }
    return image;
}

} // namespace

std::shared_ptr<const Image> paintOf(const Heightmap& map)
{
    Image image{map.cells + 1, map.cells + 1, {}};
    image.pixels.reserve(map.heights.size() * 4);
    for (std::size_t index = 0; index < map.heights.size(); ++index) {
        image.pixels.push_back(channelFor(1.0f - map.shares[0][index] - map.shares[1][index] - map.shares[2][index]));
        for (const Heightmap::Grid& shares : map.shares)
            image.pixels.push_back(channelFor(shares[index]));
    }
    return std::make_shared<const Image>(std::move(image));
}

MaterialData terrainMaterial(const Terrain& terrain, const std::shared_ptr<const Image>& paint,
                             MaterialLibrary& materials, const MaterialLibrary::KeyLocator& locate)
{
    static const auto grain = std::make_shared<const Image>(makeGrain());
    const Material fields = materialNaming("surface", "kiln:terrain.surface");
    MaterialData material = materials.overridden({}, fields, [](Name) { return Location(); });
    material.surface.roughness = 1.0f;
    material.surface.specular = 0.0f;
    material.uniforms.push_back({"paint", terrain.file.text(), {paint, TextureWrap::Clamp, TextureWrap::Clamp}});

    glm::vec4 repeats(terrain.size / static_cast<float>(paint->width - 1));
    for (int index = 0; index < std::ssize(terrain.layers); ++index) {
        const Terrain::Layer& layer = terrain.layers[index];
        const Name field = concat("texture_", index + 1);
        const std::shared_ptr<const Image> image =
            materials.textures().image(layer.texture, locate({"Terrain", field}), true);
        material.uniforms.push_back({field, layer.texture.text(), {image ? image : grain}});
        material.uniforms.push_back({concat("color_", index + 1), image ? glm::vec3(1.0f) : layer.color});
        repeats[index] /= layer.tile;
    }
    material.uniforms.push_back({"repeats", repeats});
    return material;
}

} // namespace kiln
