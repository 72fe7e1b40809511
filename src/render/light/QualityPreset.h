#pragma once

#include "core/draw/Quality.h"

#include <vector>

namespace kiln {

/// What a Quality stands for.
struct QualityPreset {
    std::vector<float> cascadeEnds; ///< As shares of the shadows' distance.
    int cascadeSide = 0;
    int lampSlots = 0; ///< How many lamps can have shadows at once. It is even.
    int lampTileSide = 0;
    bool hasFineShadows = false;
    int reflectionSide = 0;
    int reflectionSamples = 0;
    int occlusionSamples = 0; ///< With 0 there is no ambient occlusion.
    int bloomDivisor = 0;     ///< By which the largest level is smaller than the picture.

    /// Not for Auto.
    static const QualityPreset& of(Quality quality)
    {
        static const QualityPreset low{{0.16f, 0.4f, 1.0f}, 1024, 6, 256, false, 128, 24, 0, 4};
        static const QualityPreset medium{{0.12f, 0.35f, 1.0f}, 1536, 8, 512, true, 256, 48, 8, 2};
        static const QualityPreset high{{0.08f, 0.2f, 0.45f, 1.0f}, 2048, 16, 512, true, 256, 64, 16, 2};
        return quality == Quality::Low ? low : quality == Quality::Medium ? medium : high;
    }
};

} // namespace kiln
