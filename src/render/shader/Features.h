#pragma once

#include "core/assets/MaterialData.h"

#include <compare>
#include <initializer_list>
#include <string>

namespace kiln {

/// Something that a variant of the surface shader does. Each is a macro in GLSL.
enum class Feature {
    // Of the material. The maps are in the order of TextureSlot.
    BaseColorMap,
    MetallicRoughnessMap,
    NormalMap,
    OcclusionMap,
    EmissionMap,
    SecondUv,
    Pbr,
    Phong,
    DoubleSided,
    ErrorColor,
    // Of the material's values. A variant that has these draws a material that lacks them just the same.
    Specular,
    Glossy,
    Metal,
    Emission,
    // Of the mesh and its pose.
    Normals,
    Facets, ///< Each triangle has one normal. It is essential only where that gives the triangle one colour.
    Tangents,
    Colors,
    Skin,
    EightWeights,
    Morph,
    Lightmap,
    // Of the scene and the pass.
    Lamps,
    AimedLamps,
    LampShadows,
    SunShadows,
    FineShadows,
    Sky,
    Reflections,
    LightProbes,
    Occlusion,
    Fog,
    Glow,
    Filmic,
    Clipped,
    DepthPass,
    AlbedoPass,
    NormalPass,
    // Of the material too, but last, so that they sort after opaque surfaces.
    Mask,
    Blend,
    Count
};

class Features {
public:
    constexpr Features() = default;
    constexpr Features(std::initializer_list<Feature> features)
    {
        for (const Feature feature : features)
            add(feature);
    }

    static constexpr Feature mapIn(int slot) { return static_cast<Feature>(slot); }

    constexpr void add(Feature feature, bool wanted = true)
    {
        m_bits |= std::uint64_t{wanted} << static_cast<int>(feature);
    }
    constexpr bool has(Feature feature) const { return hasAny({feature}); }
    constexpr bool hasAny(Features others) const { return (m_bits & others.m_bits) != 0; }

    constexpr Features operator|(Features others) const { return fromBits(m_bits | others.m_bits); }
    constexpr Features only(Features others) const { return fromBits(m_bits & others.m_bits); }
    constexpr Features without(Features others) const { return fromBits(m_bits & ~others.m_bits); }

    /// Without those that make no difference beside the others, so that fewer programs are linked.
    Features essential() const;

    /// "#define KILN_NORMAL_MAP 1" and so on, with 0 for those it lacks.
    std::string defines() const;

    auto operator<=>(const Features&) const = default;

private:
    static constexpr Features fromBits(std::uint64_t bits)
    {
        Features features;
        features.m_bits = bits;
        return features;
    }

    std::uint64_t m_bits = 0;
};

constexpr Features deformationFeatures{Feature::Skin, Feature::EightWeights, Feature::Morph};
constexpr Features shadowFeatures{Feature::LampShadows, Feature::SunShadows};

} // namespace kiln
