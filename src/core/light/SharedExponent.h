#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kiln {

/// A bright linear colour in 32 bits, as OpenGL's GL_RGB9_E5: three mantissas of 9 bits, then their exponent.
using PackedLight = std::uint32_t;

/// What is below 0 or not a number becomes 0.
inline PackedLight packLight(glm::vec3 color)
{
    constexpr float largest = 65408.0f;
    for (int channel = 0; channel < 3; ++channel)
        color[channel] = color[channel] > 0.0f ? std::min(color[channel], largest) : 0.0f;
    int exponent = 0;
    std::frexp(std::max({color.r, color.g, color.b, 0x1p-16f}), &exponent);
    const glm::uvec3 mantissas = glm::min(color * std::ldexp(1.0f, 9 - exponent) + 0.5f, 511.0f);
    return mantissas.r | mantissas.g << 9U | mantissas.b << 18U | static_cast<PackedLight>(exponent + 15) << 27U;
}

inline glm::vec3 unpackLight(PackedLight packed)
{
    const float unit = static_cast<float>(1U << (packed >> 27U)) * 0x1p-24f;
    return glm::vec3(packed & 511U, packed >> 9U & 511U, packed >> 18U & 511U) * unit;
}

inline float luminanceOf(glm::vec3 color)
{
    return glm::dot(color, glm::vec3(0.2126f, 0.7152f, 0.0722f));
}

} // namespace kiln
