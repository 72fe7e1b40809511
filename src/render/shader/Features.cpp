#include "render/shader/Features.h"

#include "core/base/Text.h"

namespace kiln {

Features Features::essential() const
{
    using enum Feature;
    constexpr Features pbrOnly{MetallicRoughnessMap, Specular, Glossy, Metal};
    constexpr Features light{Lightmap, Lamps,       AimedLamps, LampShadows, SunShadows,
                             Sky,      LightProbes, Occlusion,  Filmic,      Clipped};
    constexpr Features litOnly = pbrOnly | light | Features{Pbr, Phong, OcclusionMap, EmissionMap, Emission};

    if (has(ErrorColor))
        return only(deformationFeatures | Features{ErrorColor});

    Features kept = *this;
    if (has(DepthPass))
        kept = only(deformationFeatures | (has(Mask) ? Features{Mask, BaseColorMap, SecondUv, Colors} : Features{}))
               | Features{DepthPass};
    if (hasAny({AlbedoPass, NormalPass}))
        kept = kept.without(litOnly | Features{Blend, Reflections, Fog, Glow});
    if (kept.has(Lightmap))
        kept = kept.without({LightProbes});
    if (kept.has(Blend))
        kept = kept.without({Occlusion});
    if (!kept.has(Lamps))
        kept = kept.without({AimedLamps, LampShadows});
    if (!kept.has(Pbr))
        kept = kept.without(pbrOnly);
    if (!kept.hasAny({Pbr, Phong}))
        kept = kept.without(litOnly);
    if (!kept.hasAny(shadowFeatures))
        kept = kept.without({FineShadows});
    if (!kept.hasAny({Pbr, Phong, NormalPass}))
        kept = kept.without({NormalMap, Normals, DoubleSided, AlbedoPass});
    if (!kept.has(NormalMap) || !kept.has(Normals))
        kept = kept.without({Tangents});
    if (!kept.hasAny({BaseColorMap, MetallicRoughnessMap, NormalMap, OcclusionMap, EmissionMap}))
        kept = kept.without({SecondUv});

    // With no highlight, roughness changes nothing.
    constexpr Features evenOverFacet{Pbr, Normals, Facets, Glossy, Emission, Sky, Glow, Filmic, Clipped, Mask, Blend};
    const bool isEven = kept.has(Facets) && kept.has(Pbr) && kept.has(Normals) && kept == kept.only(evenOverFacet);
    return kept.without({isEven ? Glossy : Facets});
}

std::string Features::defines() const
{
    constexpr std::string_view macros[] = {"BASE_COLOR_MAP",
                                           "METALLIC_ROUGHNESS_MAP",
                                           "NORMAL_MAP",
                                           "OCCLUSION_MAP",
                                           "EMISSION_MAP",
                                           "SECOND_UV",
                                           "PBR",
                                           "PHONG",
                                           "DOUBLE_SIDED",
                                           "ERROR_COLOR",
                                           "SPECULAR",
                                           "GLOSSY",
                                           "METAL",
                                           "EMISSION",
                                           "NORMALS",
                                           "FACETS",
                                           "TANGENTS",
                                           "COLORS",
                                           "SKIN",
                                           "EIGHT_WEIGHTS",
                                           "MORPH",
                                           "LIGHTMAP",
                                           "LAMPS",
                                           "AIMED_LAMPS",
                                           "LAMP_SHADOWS",
                                           "SUN_SHADOWS",
                                           "FINE_SHADOWS",
                                           "SKY",
                                           "REFLECTIONS",
                                           "LIGHT_PROBES",
                                           "OCCLUSION",
                                           "FOG",
                                           "GLOW",
                                           "FILMIC",
                                           "CLIPPED",
                                           "DEPTH_PASS",
                                           "ALBEDO_PASS",
                                           "NORMAL_PASS",
                                           "MASK",
                                           "BLEND"};
    static_assert(std::size(macros) == static_cast<std::size_t>(Feature::Count));

    std::string text;
    for (std::size_t index = 0; index < std::size(macros); ++index)
        text += concat("#define KILN_", macros[index], has(static_cast<Feature>(index)) ? " 1\n" : " 0\n");
    return text;
}

} // namespace kiln
