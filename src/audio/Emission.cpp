#include "audio/Emission.h"

namespace kiln::audio {

/// Inverse distance, as in open air, under a ramp that brings it to nothing at the far distance.
float Emission::gainAt(float metres) const
{
    if (metres >= farDistance)
        return 0.0f;
    if (metres <= nearDistance)
        return 1.0f;
    return nearDistance / metres * (farDistance - metres) / (farDistance - nearDistance);
}

float Emission::gainOffAxis(float degrees) const
{
    const float width = 2 * degrees;
    if (width <= innerCone)
        return 1.0f;
    if (width >= outerCone)
        return coneVolume;
    return glm::mix(1.0f, coneVolume, (width - innerCone) / (outerCone - innerCone));
}

float Emission::dopplerShift(float metresPerSecond) const
{
    constexpr float speedOfSound = 343.0f;
    constexpr float fastest = speedOfSound / 2;
    if (std::abs(metresPerSecond) > fastest) // Something was put elsewhere, or the camera was switched.
        return 1.0f;
    return speedOfSound / (speedOfSound + std::clamp(doppler * metresPerSecond, -fastest, fastest));
}

} // namespace kiln::audio
