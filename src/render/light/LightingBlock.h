#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>

namespace kiln {

constexpr std::size_t mostCascades = 4;
constexpr std::size_t mostReflectionProbes = 8;

/// KilnLighting of shaders/light/block.glsl, in std140. Places are relative to the eye.
struct LightingBlock {
    /// What a white matte surface gets of the sky, by 1, x, y, z, xy, yz, xz, 3zz - 1 and xx - yy of its normal.
    std::array<glm::vec4, 9> sky{};

    float exposure = 1.0f;
    float glowThreshold = 1.0f;
    float occlusion = 0.0f;
    std::uint32_t writesLinear = 0; ///< For a reflection probe.

    glm::ivec3 clusterCounts{1};
    int lampsEverywhere = 0;
    /// With c = vec4(place, 1) * toCluster, the tile is c.xy / c.w and the slice is log2(c.z) * slicesPerOctave.
    glm::mat4 toCluster{1.0f};

    glm::mat3x4 sunAxes{1.0f};                 ///< Right, up and forward.
    std::array<glm::vec4, 3> cascadeMiddles{}; ///< X of all, then Y, then Z.
    glm::vec4 cascadeReach{0.0f};              ///< 1 over the square of each radius.
    /// Along the sun's axes, an offset and a scale into the map, whose cascades are 1 wide and lie side by side.
    std::array<glm::vec4, mostCascades> cascades{};
    float cascadeWidth = 1.0f; ///< As a share of the map's.
    float cascadeTexel = 0.0f;
    float sunBlur = 0.0f;
    float slicesPerOctave = 0.0f;
    glm::vec2 lampTile{0.0f}; ///< As a share of the atlas.
    float lampTexel = 0.0f;   ///< As a share of a tile.
    float reflectionSide = 1.0f;

    glm::vec3 probeOrigin{0.0f};
    int boxCount = 0;
    glm::vec4 perProbe{1.0f};
    glm::vec4 probeCounts{1.0f};
    glm::mat3x4 beyondProbes{0.0f};
    glm::vec4 lightmapTexel{0.0f};
    std::array<glm::vec4, mostReflectionProbes> boxMiddles{};
    std::array<glm::vec4, mostReflectionProbes> boxHalves{}; ///< With 1 over the fade.
};

} // namespace kiln
