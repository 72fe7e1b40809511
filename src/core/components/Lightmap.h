#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct Lightmap {
    Name file;
    float density = 8.0f;
    int samples = 128;
    int bounces = 6;
    float probeSpacing = 1.5f;
    bool denoise = true;

    static void describe(TypeBuilder<Lightmap>& type)
    {
        type.name("Lightmap").doc("A scene's [baked light](baking.md), and how it is baked. The first one counts.");
        type.field("file", &Lightmap::file).asset(AssetKind::Lightmap).doc("The first bake sets it.");
        type.field("density", &Lightmap::density).range(0.01, 1024).slider(1, 32).doc("Texels along a metre.");
        type.field("samples", &Lightmap::samples).range(1, 65536).slider(16, 1024).doc("Paths for each texel.");
        type.field("bounces", &Lightmap::bounces).range(0, 32).doc("How often light may bounce.");
        type.field("probe_spacing", &Lightmap::probeSpacing)
            .min(0.05)
            .unit("m")
            .doc("Between the probes that light moving objects.");
        type.field("denoise", &Lightmap::denoise).doc("Smooths the grain away.");
    }
};

} // namespace kiln
