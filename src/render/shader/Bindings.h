#pragma once

#include "core/assets/MaterialData.h"

#include <cstdint>

// Where the renderer puts what the shaders read.

namespace kiln {

/// The locations in shaders/vertex.glsl.
enum VertexInput : unsigned {
    PositionInput,
    NormalInput,
    TangentInput,
    ColorInput,
    UvInput,                        ///< Two sets.
    JointsInput = UvInput + 2,      ///< Two sets.
    WeightsInput = JointsInput + 2, ///< Two sets.
    InstanceInput = WeightsInput + 2,
    LightmapUvInput,
};

enum TextureUnit : int {
    TransformsUnit,
    MaterialsUnit,
    PosesUnit,
    MorphsUnit,
    LampsUnit,
    ClustersUnit,
    LampShadowsUnit,
    SunShadowsUnit,
    ReflectionsUnit,
    LightmapUnit,
    LightProbesUnit,
    OcclusionUnit,
    FirstSlotUnit,                                           ///< One for each TextureSlot.
    FirstCustomUnit = FirstSlotUnit + int{TextureSlotCount}, ///< One for each sampler of a custom shader.
};

constexpr int unitOf(int slot)
{
    return FirstSlotUnit + slot;
}

constexpr unsigned frameBlockBinding = 0;
constexpr unsigned lightingBlockBinding = 1;
constexpr unsigned particleBlockBinding = 2;
constexpr unsigned fixedLightsBlockBinding = 3;

/// All that is streamed to draw an item: the first texels of its entries in three tables.
struct DrawInstance {
    std::uint32_t transform = 0;
    std::uint32_t material = 0;
    std::uint32_t pose = 0;

    bool operator==(const DrawInstance&) const = default;
};

} // namespace kiln
